#include "panels/fruit/start_fields.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fruit/board_text.hpp"
#include "panels/fruit/current_level.hpp"
#include "proving/fruit_levels.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {

void FruitStartFields::draw() {
    drawSource();
    const float width = shareOfLine(2);
    if (button("Paste board", "Rows of digits, with or without spaces, commas or brackets",
               {.width = width})) {
        context_.later([this] { paste(); });
    }
    ImGui::SameLine();
    if (button("Copy board", "The board on the playfield, as rows of digits", {.width = width})) {
        copy();
    }
    if (button("Deal a clearable board",
               "New digits that can be cleared to the last fruit; the proof becomes the level's "
               "solution. Painted gaps stay.",
               {.enabled = !generating_.running(), .width = kFullWidth})) {
        generate();
    }
}

void FruitStartFields::drawSource() {
    const std::vector<std::string> sources = {"Dealt by the seed", "Saved with the level"};
    fieldLabel("Board", "Painting, pasting or generating a board saves it with the level.");
    const bool isSaved = session_.document().start.board.has_value();
    const auto picked = choice("Board value", sources[isSaved ? 1 : 0], sources);
    if (picked && (*picked == 1) != isSaved) {
        const fruit::Grid dealt = session_.timeline().at(0).state.grid;
        session_.edit("Board", [&](io::FruitDocument& level) {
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
                        .run = [this] { paste(); },
                        .startsGroup = true});
    commands.push_back({Menu::Paint, "Copy the board", {}, [this] { copy(); }});
    commands.push_back({Menu::Paint, "Deal a clearable board", plain('G'), [this] { generate(); }});
}

void FruitStartFields::paste() {
    const char* clipboard = ImGui::GetClipboardText();
    const fruit::Grid board =
        fruit::readBoard(clipboard != nullptr ? clipboard : "", {"clipboard"});
    const Size size = board.size();
    io::FruitDocument pasted = session_.document();
    pasted.spec.settings.board.width = size.width;
    pasted.spec.settings.board.height = size.height;
    pasted.start.board = board;
    pasted.solution.reset();
    fruit::compile(pasted.spec).orThrow();
    session_.edit("Paste a board", [&](io::FruitDocument& level) { level = pasted; });
    session_.setMode(Mode::EditingStart);
    context_.dialogs.say(fmt::format("Pasted a board of {} × {}", size.width, size.height));
}

void FruitStartFields::copy() {
    ImGui::SetClipboardText((join(toRows(session_.state().grid), "\n") + "\n").c_str());
    context_.dialogs.say("Copied the board as rows of digits");
}

void FruitStartFields::generate() {
    const Seed seed = freshSeed();
    generating_ = context_.jobs.start(
        "Dealing a clearable board",
        [level = session_.validDocument(), seed](Progress&) {
            return proving::dealClearable(level, seed).level;
        },
        [this, revision = session_.revision()](const io::FruitDocument& dealt) {
            if (!isCurrentFruitLevel(context_.workspace, revision)) {
                context_.dialogs.say("The level changed while a board was dealt; deal again");
                return;
            }
            session_.edit("Deal a clearable board", [&](io::FruitDocument& level) {
                level.start = dealt.start;
                level.solution = dealt.solution;
                // With no goal, clearing every fruit wins already.
                if (io::hasGoal(level)) {
                    level.spec.settings.goal = dealt.spec.settings.goal;
                }
            });
            session_.setMode(Mode::EditingStart);
            context_.dialogs.say("This board can be cleared. Its proof is the level's solution.");
        });
}

}  // namespace minolab::editor
