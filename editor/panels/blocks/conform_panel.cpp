#include "panels/blocks/conform_panel.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "conform/files.hpp"
#include "conform/suite/suite.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/resolved/format.hpp"
#include "model/sharing.hpp"
#include "panels/shared/job_button.hpp"
#include "scene/blocks_scene.hpp"
#include "search/playtest/dial.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// A path to type, or to choose. `path` outlives the dialog.
void pathRow(const std::string& name, std::string_view help, const std::string& hint,
             std::string& path, Actions& actions) {
    fieldLabel(name, help, em(2.2F));
    path = textField(name + " file", path, Commit::AtEachKey, hint).value_or(path);
    ImGui::SameLine();
    if (button("…", "Choose the file", {.width = kFullWidth, .name = "Choose " + name})) {
        actions.add([name, &path](Dialogs& dialogs) {
            dialogs.chooseFile(
                {.title = "Choose the file of " + lowerCase(name),
                 .action = [&path](const io::Path& chosen) { path = io::toText(chosen); },
                 .extensions = {".jsonl", ".json", ".txt", ".log"}});
        });
    }
}

/// Keeps each pair of coordinates on one line.
void textOfCells(std::string_view words, Colour colour) {
    text(wrappedAtBlanks(words, ImGui::GetContentRegionAvail().x - 1), colour);
    mark(words);
}

/// Puts before each rule's key the label by which the Rules panel knows it.
std::string withRuleLabels(std::string_view explanation, const blocks::Settings& settings) {
    std::vector<std::string> words;
    for (const std::string_view word : splitWords(explanation)) {
        const RuleInfo* rule = findRule(blocks::ruleTable(settings), word);
        words.push_back(rule != nullptr
                            ? fmt::format("“{}” ({})", playtest::fullLabelOf(*rule), word)
                            : std::string(word));
    }
    return join(words, " ");
}

/// Their cells that we lack, and a cross on each of ours that they lack.
void drawTheirBoard(FieldView& field, const std::vector<std::string>& rows) {
    Scene& scene = field.canvas.scene();
    const blocks::Board& board = field.state.board;
    for (int y = 0; y < board.height(); ++y) {
        const std::string_view row =
            y < std::ssize(rows) ? std::string_view(rows[rows.size() - 1 - y]) : "";
        for (int x = 0; x < board.width(); ++x) {
            const bool theirs = x < std::ssize(row) && row[x] != '.';
            const Box box = field.grid.boxOf(Point{x, y});
            if (theirs && board.at({x, y}).isEmpty()) {
                scene.block(box, {palette().warning, 0.55F});
            } else if (!theirs && !board.at({x, y}).isEmpty()) {
                scene.cross(box.inset(field.grid.cell / 4), palette().warning, field.grid.cell / 8);
            }
        }
    }
}

}  // namespace

void ConformPanel::addCommands(Commands& commands) {
    commands.push_back(
        {.menu = Menu::File, .label = "Export the rules as JSON…", .run = exportRules()});
    commands.push_back({.menu = Menu::File, .label = "Export a test suite…", .run = exportSuite()});
}

void ConformPanel::draw(Actions& actions) {
    if (section("Test it against these rules")) {
        drawSources(actions);
    }
    if (!failure_.empty() && section("Your program failed")) {
        drawFailure();
    }
    if (verdict_ && section("Verdict")) {
        drawVerdict(actions);
    }
    if (section("Build it from these rules")) {
        drawExports(actions);
    }
}

void ConformPanel::drawExports(Actions& actions) {
    const ButtonStyle style{.width = shareOfLine(2)};
    if (button("Export rules…", "Every shape, kick and timing, resolved, as JSON", style)) {
        actions.add(exportRules());
    }
    ImGui::SameLine();
    if (button("Export tests…", "Small cases of board, inputs and expected states", style)) {
        actions.add(exportSuite());
    }
}

void ConformPanel::drawSources(Actions& actions) {
    text("Program");
    tooltip(
        "A command that reads one case a line and prints its states, as the manual's "
        "conform page describes");
    ImGui::SetNextItemWidth(kFullWidth);
    command_ = textField("Program", command_, Commit::AtEachKey, "node game.js rules.json")
                   .value_or(command_);
    if (jobButton("Run the suite",
                  "Make a test suite for these rules, and have your program play it", running_,
                  {.enabled = !trim(command_).empty()})) {
        actions.add(run(running_, testOfProgram()));
    }
    pathRow(
        "States",
        "Your game's log, one JSON state a line, from this level's start; or a file of whole cases",
        "log.jsonl", statesFile_, actions);
    pathRow("Inputs", "The buttons that the log was played with", "the timeline's", inputsFile_,
            actions);
    if (jobButton("Compare the log",
                  "Find the first frame that differs, and what your game really does", comparing_,
                  {.enabled = !trim(statesFile_).empty()})) {
        actions.add(run(comparing_, testOfLog()));
    }
}

void ConformPanel::drawFailure() const {
    text(capitalised(failure_.front().message) + ".", palette().bad);
    if (failure_.front().place.line > 0) {
        dimText(fmt::format("That is line {} of its output.", failure_.front().place.line));
    }
    for (const Diagnostic& detail : std::span(failure_).subspan(1)) {
        text(detail.message);
    }
}

void ConformPanel::drawVerdict(Actions& actions) {
    if (testedRules_ != session_.validDocument().spec) {
        staleNotice();
    }
    Job& job = suite_.empty() ? comparing_ : running_;
    if (jobButton("Test again", "After a change to your game, or to the rules", job)) {
        actions.add(run(job, suite_.empty() ? testOfLog() : testOfProgram()));
    }
    if (!verdict_->difference) {
        text("The games agree", palette().good);
        dimText(conform::describeAgreement(*verdict_));
        return;
    }
    text(fmt::format("Your game differs at frame {}", verdict_->difference->frame), palette().bad);
    if (verdict_->cases > 1) {
        dimText(fmt::format("{} of {} cases differ. This is “{}”.", verdict_->casesDiffering,
                            verdict_->cases, verdict_->evidence.played.name));
    }
    drawFixes(actions);
    const bool isShown = shownGame_ == session_.gameNumber();
    const float width = shareOfLine(verdict_->shrunk ? 2 : 1);
    const auto showButton = [&](const std::string& words, bool smallest, std::string_view help) {
        if (toggleButton(words, isShown && showsSmallest_ == smallest, help, width)) {
            actions.add([this, smallest](BlocksPlayback& playback, BlocksDebugger& debugger) {
                show(smallest, playback, debugger);
            });
        }
    };
    showButton("Show the frame", false, "Your game is drawn in amber over this one");
    if (verdict_->shrunk) {
        ImGui::SameLine();
        showButton("Smallest case", true,
                   "The same fault, with the fewest frames and cells that were found");
    }
    for (const conform::Disagreement& key : verdict_->difference->keys) {
        if (key.key == "board") {
            text(
                "The boards differ: amber cells are only in yours, and crossed ones are not in it.",
                palette().warning);
            continue;
        }
        textOfCells(fmt::format("{} by the rules: {}", capitalised(key.key), key.ours),
                    palette().dimText);
        textOfCells(fmt::format("{} in yours: {}", capitalised(key.key), key.theirs),
                    palette().warning);
    }
}

void ConformPanel::drawFixes(Actions& actions) {
    dimText(conform::headingOfExplanations(*verdict_));
    for (const std::string& line : verdict_->explanations) {
        textOfCells(capitalised(withRuleLabels(line, testedRules_.settings)), palette().text);
    }
    if (!verdict_->fixes.empty() &&
        button("Change the rules to match", "Apply the first of these to the preset",
               {.enabled = testedRules_ == session_.document().spec, .width = kFullWidth})) {
        actions.edit<blocks::Game>("Match your game",
                                   [apply = verdict_->fixes.front().change.apply](
                                       io::BlocksDocument& level) { apply(level.spec); });
    }
}

void ConformPanel::drawGhost(FieldView& field) const {
    if (!verdict_ || shownGame_ != session_.gameNumber() || session_.isEditingStart()) {
        return;
    }
    const conform::Log& log = shownEvidence().log;
    const Frame frame = session_.timeline().frame();
    const auto told = std::ranges::lower_bound(log, frame, {}, &conform::Report::frame);
    if (told == log.end() || told->frame != frame) {
        return;
    }
    if (told->board) {
        drawTheirBoard(field, *told->board);
    }
    if (told->piece && told->piece->cells && !told->piece->cells->empty()) {
        const std::vector<Point>& cells = *told->piece->cells;
        drawBlocks(field.canvas.scene(), field.grid, cells, {palette().warning, 0.35F});
        drawSilhouette(field.canvas.scene(), field.grid, cells, palette().warning);
        mark("Your piece", field.grid.boxOf(cells.front()));
    }
}

Action ConformPanel::exportRules() {
    return [this](Sharing& sharing) {
        sharing.saveAs("Export the rules", "rules.json",
                       [level = session_.validDocument()](Progress& progress) {
                           return io::writeResolved(io::AnyDocument(level), {}, progress);
                       });
    };
}

Action ConformPanel::exportSuite() {
    return [this](Sharing& sharing) {
        sharing.saveAs(
            "Export a test suite", io::fileNameFor(file_.name()) + "-tests.jsonl",
            [spec = session_.validDocument().spec](Progress& progress) {
                const conform::Suite suite = conform::makeSuite(spec, {}, progress);
                return io::Exported{
                    conform::writeCases(spec, suite.cases),
                    {fmt::format("Its {} catch {} of {} single changes to the rules; the others "
                                 "made no difference in play.",
                                 counted(std::ssize(suite.cases), "case"), suite.caught(),
                                 suite.mutations)}};
            });
    };
}

ConformPanel::Test ConformPanel::testOfProgram() const {
    const blocks::Spec& spec = session_.validDocument().spec;
    return
        [spec, command = command_,
         known = spec == testedRules_ ? suite_ : std::vector<conform::Case>()](Progress& progress) {
            Outcome outcome{.suite = known};
            try {
                conform::Program program(command, progress, Process::Errors::Kept);
                if (known.empty()) {
                    program.tryOut(spec);
                    outcome.suite = conform::makeSuite(spec, {}, progress).cases;
                }
                outcome.verdict = conform::judgeProgram(spec, outcome.suite, program, progress);
            } catch (const InputError& error) {
                outcome.failure = error.diagnostics();
            }
            return outcome;
        };
}

ConformPanel::Test ConformPanel::testOfLog() const {
    const Recording<blocks::Game>& shown = session_.timeline().recording();
    return [level = session_.validDocument(), seed = shown.seed, played = shown.inputs,
            statesFile = std::string(trim(statesFile_)),
            inputsFile = std::string(trim(inputsFile_))](Progress& progress) {
        const io::Source states = io::readSource(io::pathFrom(statesFile));
        const Recording<blocks::Game> game =
            inputsFile.empty() ? io::newGame(level, seed) : io::newGame(level);
        if (conform::holdsCases(states.text)) {
            return Outcome{conform::judgeLogs(
                level.spec, conform::readCases(states.text, states.name, *game.rules), progress)};
        }
        const InputLog<blocks::Input> inputs =
            inputsFile.empty() ? played
                               : io::readInputs<blocks::Input>(
                                     io::readSource(io::pathFrom(inputsFile)).text, {inputsFile});
        conform::Evidence evidence{
            {states.name, game.start, game.seed, std::nullopt, conform::framesOf(inputs)},
            conform::readLog(states.text, states.name, inputs.length())};
        return Outcome{conform::judgeLogs(level.spec, {std::move(evidence)}, progress)};
    };
}

Action ConformPanel::run(Job& job, Test work) {
    return [this, &job, work = std::move(work)](Jobs& jobs, BlocksPlayback& playback,
                                                BlocksDebugger& debugger) {
        job = jobs.start(
            "Testing your game", work,
            [this, spec = session_.validDocument().spec, &playback, &debugger](Outcome outcome) {
                testedRules_ = spec;
                verdict_ = std::move(outcome.verdict);
                suite_ = std::move(outcome.suite);
                failure_ = std::move(outcome.failure);
                shownGame_.reset();
                // It never takes over a game that the user has gone on to play, or
                // another level.
                if (verdict_ && verdict_->difference && file_.isOfGame<blocks::Game>() &&
                    spec == session_.validDocument().spec && !session_.isPlaying()) {
                    show(false, playback, debugger);
                }
            });
    };
}

const conform::Evidence& ConformPanel::shownEvidence() const {
    return showsSmallest_ ? *verdict_->shrunk : verdict_->evidence;
}

void ConformPanel::show(bool smallest, BlocksPlayback& playback, BlocksDebugger& debugger) {
    showsSmallest_ = smallest;
    const conform::Case& played = shownEvidence().played;
    playback.watch("Show your game", conform::recordingOf(testedRules_, played));
    debugger.seek(smallest ? played.length() : verdict_->difference->frame);
    shownGame_ = session_.gameNumber();
}

}  // namespace minolab::editor
