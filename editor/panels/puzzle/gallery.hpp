// Every distinct solution as a picture. It fills in while the search runs.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "io/exchange/exporting.hpp"
#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "panels/puzzle/repair_list.hpp"
#include "proving/smallest_cover.hpp"
#include "proving/solution_files.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

class Gallery {
public:
    explicit Gallery(const OpenFile& file) : file_(file) {}

    void draw(const search::Query& query, Actions& actions);
    void start(const search::Query& query, Jobs& jobs);
    void forget();

private:
    /// The search adds to it under the mutex. Once the search is over it never changes.
    struct Search {
        io::BlocksDocument level;
        search::Query query;
        std::mutex mutex;
        std::optional<search::Question> question;
        search::Arrangement authors;
        search::Solutions found;
        std::string fault;

        void fill(Progress& progress);
    };

    void drawSummary() const;
    void drawSmallestSet(Actions& actions);
    void drawExport(Actions& actions);
    void drawRepairs(Actions& actions);
    void drawPictures(Actions& actions);
    void drawPicture(std::size_t place, ImVec2 size, Actions& actions);
    void watch(const search::DistinctSolution& solution, Actions& actions);
    std::function<io::Exported(Progress&)> exporter(proving::SolutionFormat format) const;
    bool showsCover() const { return onlySmallest_ && cover_; }

    const OpenFile& file_;
    const BlocksSession& session_ = file_.sandbox<blocks::Game>().session;
    std::shared_ptr<Search> search_;
    std::optional<proving::SmallestCover> cover_;
    bool onlySmallest_ = false;
    search::Arrangement picked_;
    RepairList repairs_{session_};
    Job searching_;
    Job covering_;
    Job watching_;
};

}  // namespace minolab::editor
