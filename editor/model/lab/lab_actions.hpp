// What can be done with an answer of the Lab's.
#pragma once

#include <memory>

#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/lab/lab.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/sharing.hpp"

namespace minolab::editor {

class LabActions {
public:
    using AnswerPtr = std::shared_ptr<const LabAnswer>;

    LabActions(Lab& lab, OpenFile& file, Jobs& jobs, Dialogs& dialogs, Layout& layout,
               Sharing& sharing)
        : lab_(lab),
          file_(file),
          jobs_(jobs),
          dialogs_(dialogs),
          layout_(layout),
          sharing_(sharing) {}

    /// Puts the game on the timeline at its last frame, and shows its trace.
    void openGame(const AnswerPtr& answer, lab::OpenGame game);
    /// Sets the level's rules, which can be undone, or the player's traits.
    void apply(const std::vector<playtest::Variation>& variations);
    void exportAnswer(const AnswerPtr& answer, lab::ExportFormat format);

    void keepFittedPlayer(const AnswerPtr& answer);
    void choosePlayerFile();

    /// To those that the People mode shows already.
    void addPeople(const std::vector<io::Path>& files);
    enum class Take { File, ItsFolder };
    void choosePeople(Take take);
    /// Text that a tester pasted into a message. It is kept in the data folder.
    void pastePeople(const std::string& text);
    /// False if they are rather something to open, such as a preset or a lone replay.
    bool wantsDrop(const std::vector<io::Path>& files) const;

private:
    void keepPlayer(const std::string& label, const std::string& fileText);

    Lab& lab_;
    OpenFile& file_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    Layout& layout_;
    Sharing& sharing_;
    Job opening_;
};

}  // namespace minolab::editor
