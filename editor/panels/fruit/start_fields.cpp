#include "panels/fruit/start_fields.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "fruit/board_text.hpp"
#include "model/dialogs.hpp"
#include "model/keys.hpp"
#include "proving/fruit_levels.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

namespace {

/// A board that cannot be read leaves the level as it was.
Action pasteFruitBoard() {
    return [](FruitSession& session, Dialogs& dialogs) {
        const char* clipboard = ImGui::GetClipboardText();
        const fruit::Grid board =
            fruit::readBoard(clipboard != nullptr ? clipboard : "", {"clipboard"});
        const Size size = board.size();
        io::FruitDocument pasted = session.document();
        pasted.spec.settings.board.width = size.width;
        pasted.spec.settings.board.height = size.height;
        pasted.start.board = board;
        pasted.solution.reset();
        fruit::compile(pasted.spec).orThrow();
        session.edit("Paste a board", [&](io::FruitDocument& level) { level = pasted; });
        session.setMode(Mode::EditingStart);
        dialogs.say(fmt::format("Pasted a board of {} × {}", size.width, size.height));
    };
}

}  // namespace

void FruitStartFields::draw(Actions& actions) {
    drawSource(actions);
    if (button("Paste board", "Rows of digits, with or without spaces, commas or brackets",
               {.width = kFullWidth})) {
        actions.add(pasteFruitBoard());
    }
    if (button("Deal a clearable board",
               "New digits that can be cleared to the last fruit; the proof becomes the level's "
               "solution. Painted gaps stay.",
               {.enabled = !generating_.running(), .width = kFullWidth})) {
        actions.add(generate());
    }
}

void FruitStartFields::drawSource(Actions& actions) {
    const std::vector<std::string> sources = {"Dealt by the seed", "Saved with the level"};
    fieldLabel("Board", "Painting, pasting or generating a board saves it with the level.");
    const bool isSaved = session_.document().start.board.has_value();
    const auto picked = choice("Board value", sources[isSaved ? 1 : 0], sources);
    if (picked && (*picked == 1) != isSaved) {
        const fruit::Grid dealt = session_.timeline().at(0).state.grid;
        actions.edit<fruit::Game>("Board", [=](io::FruitDocument& level) {
            level.start.board = isSaved ? std::nullopt : std::optional(dealt);
            if (isSaved) {
                level.solution.reset();
            }
        });
    }
}

void FruitStartFields::addCommands(Commands& commands) {
    commands.push_back({.menu = Menu::Paint,
                        .label = "Paste a board",
                        .run = pasteFruitBoard(),
                        .startsGroup = true});
    commands.push_back({Menu::Paint, "Deal a clearable board", plain('G'), generate()});
}

Action FruitStartFields::generate() {
    return [this](FruitSession& session, Jobs& jobs, Dialogs& dialogs) {
        const Seed seed = freshSeed();
        generating_ = jobs.start(
            "Dealing a clearable board",
            [level = session_.validDocument(), seed](Progress&) {
                return proving::dealClearable(level, seed).level;
            },
            [this, &session, &dialogs,
             revision = session_.revision()](const io::FruitDocument& dealt) {
                if (!file_.isOfGame<fruit::Game>() || session.revision() != revision) {
                    dialogs.say("The level changed while a board was dealt; deal again");
                    return;
                }
                session.edit("Deal a clearable board", [&](io::FruitDocument& level) {
                    level.start = dealt.start;
                    level.solution = dealt.solution;
                    // With no goal, clearing every fruit wins already.
                    if (io::hasGoal(level)) {
                        level.spec.settings.goal = dealt.spec.settings.goal;
                    }
                });
                session.setMode(Mode::EditingStart);
                dialogs.say("This board can be cleared. Its proof is the level's solution.");
            });
    };
}

}  // namespace minolab::editor
