#include "model/lab/lab_actions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/exchange/importing.hpp"
#include "io/text/digest.hpp"
#include "lab/player_files.hpp"

namespace minolab::editor {
namespace {

enum class Dropped { Games, Replay, Other };

Dropped kindOfDropped(const io::Path& path) try {
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
        return Dropped::Games;
    }
    const io::Source source = io::readSource(path);
    if (io::isMinolabFile(source)) {
        return std::holds_alternative<io::AnyReplay>(io::readContent(source).content)
                   ? Dropped::Replay
                   : Dropped::Other;
    }
    return io::looksLikeSentGames(source.text) ? Dropped::Games : Dropped::Other;
} catch (const InputError&) {
    return Dropped::Other;
}

}  // namespace

void LabActions::openGame(const AnswerPtr& answer, lab::OpenGame game) {
    const playtest::Arm& arm = answer->study.arms[game.arm];
    if (answer->study.kind == playtest::StudyKind::Curve &&
        game.arm < file_.project().levels.size()) {
        file_.selectLevel(game.arm);
    }
    const std::string name = arm.isPeople()
                                 ? fmt::format("{}'s game", answer->people[arm.people[game.row]])
                                 : fmt::format("{}'s game with seed {}", arm.setup.player.label,
                                               arm.rows[game.row].seed);
    const auto show = [this, name, level = file_.project().current,
                       opened = file_.timesOpened()]<class G>(const Recording<G>& recording) {
        if (file_.project().current != level || file_.timesOpened() != opened) {
            return;
        }
        if (!file_.isOfGame<G>()) {
            dialogs_.say(
                "That is a game of another kind than the open file; open its preset first.");
            return;
        }
        Sandbox<G>& sandbox = file_.sandbox<G>();
        sandbox.playback.pilot = nullptr;
        sandbox.session.watch("Open a play-test's game", recording);
        sandbox.debugger.seek(sandbox.session.timeline().lastFrame());
        layout_.show(panel::kTrace);
        dialogs_.say(name + ", at its end. Step back, or play it from the start.");
    };
    opening_ = jobs_.start(
        "Opening the game",
        [answer, game](Progress& progress) {
            return answer->study.arms[game.arm].gameOf(game.row, &progress);
        },
        [show](const playtest::AnyRecording& recording) { std::visit(show, recording); });
}

void LabActions::apply(const std::vector<playtest::Variation>& variations) {
    std::vector<std::string> said;
    for (const playtest::Variation& variation : variations) {
        const RuleInfo* rule = lab_.setup().subject().findRule(variation.rule);
        if (rule != nullptr && rule->section == "player") {
            lab_.players.setTrait(lab_.player(), *rule, variation.value);
        }
        said.push_back(fmt::format("{} is now {}", variation.label, variation.text));
    }
    file_.visit([&]<class G>(Sandbox<G>& sandbox) {
        sandbox.session.edit(variations.front().label, [&](io::Document<G>& document) {
            for (const playtest::Variation& variation : variations) {
                if (const auto* rule =
                        findRule(G::ruleTable(document.spec.settings), variation.rule)) {
                    rule->set(document.spec.settings, variation.value);
                }
            }
        });
    });
    dialogs_.say(join(said, "; ") + ".");
}

void LabActions::exportAnswer(const AnswerPtr& answer, lab::ExportFormat format) {
    const bool isReport = format == lab::ExportFormat::Html;
    const std::string name =
        io::fileNameFor(file_.name() + (isReport ? " report" : " games"))
            .append(lab::kExportExtensions.at(static_cast<std::size_t>(format)));
    sharing_.saveAs(
        isReport ? "Save the report" : "Export a row for each game", name,
        [answer, format](Progress&) { return io::Exported{exportText(*answer, format)}; });
}

void LabActions::keepPlayer(const std::string& label, const std::string& fileText) {
    lab_.choices.player = lab_.players.add(label, fileText);
    dialogs_.say(fmt::format("{} is kept among the players, and plays from now on.", label));
}

void LabActions::keepFittedPlayer(const AnswerPtr& answer) {
    keepPlayer("Fitted to " + answer->study.setup.preset, lab::playerFileOf(answer->fit->player));
}

void LabActions::choosePlayerFile() {
    const auto keep = [this](const io::Path& path) {
        keepPlayer(io::toText(path.stem()), io::readText(path).text);
    };
    dialogs_.chooseFile({FileUse::Open, "Add a trained or fitted player", {}, keep, {".json"}});
}

void LabActions::addPeople(const std::vector<io::Path>& files) {
    std::vector<io::Path> all =
        lab_.people().areOwnGames ? std::vector<io::Path>() : lab_.people().files;
    for (const io::Path& file : files) {
        if (std::ranges::count(all, file) == 0) {
            all.push_back(file);
        }
    }
    lab_.showPeople({all});
    layout_.show(panel::kLabResults);
}

void LabActions::choosePeople(Take take) {
    const auto add = [this, take](const io::Path& path) {
        addPeople({take == Take::File ? path : path.parent_path()});
    };
    dialogs_.chooseFile(
        {FileUse::Open,
         take == Take::File ? "Add a tester's games, or a replay" : "Choose any file in the folder",
         {},
         add,
         {".txt", ".toml", ".eml"}});
}

void LabActions::pastePeople(const std::string& text) {
    if (!io::looksLikeSentGames(text)) {
        dialogs_.say("The clipboard holds no games. Copy the whole of what a tester sent.");
        return;
    }
    const io::Path folder = io::dataFolder() / "Pasted games";
    const io::Path path = folder / (io::digestOf(text) + ".txt");
    io::createFolders(folder);
    io::writeAtomically(path, text);
    addPeople({path});
}

bool LabActions::wantsDrop(const std::vector<io::Path>& files) const {
    const bool wantsReplays = files.size() > 1 || (lab_.choices.mode == LabMode::People &&
                                                   layout_.isShown(panel::kLabResults));
    return std::ranges::any_of(files, [&](const io::Path& file) {
        const Dropped kind = kindOfDropped(file);
        return kind == Dropped::Games || (kind == Dropped::Replay && wantsReplays);
    });
}

}  // namespace minolab::editor
