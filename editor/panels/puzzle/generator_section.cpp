#include "panels/puzzle/generator_section.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "model/level_edits.hpp"
#include "panels/shared/job_button.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {

void GeneratorSection::draw(Actions& actions) {
    if (!section("Generate puzzles", false)) {
        return;
    }
    if (!hasGoals(session_.rules()->settings())) {
        dimText("Give the level a goal in the Level panel. The puzzles take its rules and goals.");
        return;
    }
    dimText("Each has this level's rules and goals, and is proved to have one solution.");
    numberRow("Pieces", options_.pieces, {1, proving::kMostPuzzlePieces}, "In each puzzle");
    numberRow("Puzzles", options_.levels, {1, proving::kMostPuzzles});
    const std::vector<std::string> names = labelsOf(proving::kDifficultyNames, capitalised);
    fieldLabel("Difficulty",
               "Three times as many are made and rated; this is the third that is kept");
    if (const auto picked = choice("Difficulty value",
                                   names[static_cast<std::size_t>(options_.difficulty)], names)) {
        options_.difficulty = static_cast<proving::Difficulty>(*picked);
    }
    if (jobButton("Add them to the pack",
                  "It takes a minute at most. Cancel keeps those made so far.", job_)) {
        actions.add(generate());
    }
}

Action GeneratorSection::generate() {
    return [this](Jobs& jobs, OpenFile& file, Dialogs& dialogs, Layout& layout) {
        options_.seed = freshSeed();
        const auto add = [&, opened = file.timesOpened()](std::vector<io::BlocksDocument> puzzles) {
            if (puzzles.empty() || opened != file.timesOpened()) {
                dialogs.say("No puzzle was added. Some goals need more pieces, or fewer.");
                return;
            }
            std::vector<Level> levels;
            levels.reserve(puzzles.size());
            for (io::BlocksDocument& puzzle : puzzles) {
                levels.push_back(Level(std::move(puzzle)));
            }
            addLevels(file, "Generate puzzles", levels);
            layout.show(panel::kPack);
            dialogs.say("Added " + counted(std::ssize(levels), "puzzle"));
        };
        job_ = jobs.start(
            "Generating puzzles",
            [model = session_.validDocument(), options = options_](Progress& progress) {
                return proving::generatePuzzles(model, options, progress);
            },
            add, OnCancel::Deliver);
    };
}

}  // namespace minolab::editor
