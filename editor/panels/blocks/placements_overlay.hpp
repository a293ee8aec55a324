// Where the active piece can come to rest, and which of those places the timing rules out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/session.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/command.hpp"
#include "search/placements/presses.hpp"

namespace minolab::editor {

class PlacementsOverlay {
public:
    explicit PlacementsOverlay(const BlocksSession& session) : session_(session) {}

    void addCommands(Commands& commands);

    void draw(Actions& actions);
    /// Starts a survey if the last is out of date and none is under way.
    void update(Jobs& jobs);
    /// A layer of the playfield.
    void useOn(FieldView& field);

    struct Spot {
        std::vector<Point> cells;
        std::optional<search::Presses> presses;  ///< Absent if the timing rules it out.
    };

private:
    struct Survey {
        RulesPtr<blocks::Game> rules;
        blocks::State state;
        int tapFrames = 0;
        std::vector<Spot> spots;
    };

    /// A survey stays on show while its piece falls, until the next one is ready.
    bool describes(const blocks::State& state) const;
    void drawPathCount(Actions& actions);

    const BlocksSession& session_;
    bool shown_ = false;
    search::Hands hands_;
    Job surveying_;
    Survey survey_;
    int depth_ = 3;
    Job counting_;
    std::string paths_;
};

}  // namespace minolab::editor
