// libFuzzer targets, one for each reader. MINOLAB_FUZZ_TARGET chooses one; scripts/fuzz runs all.
// "paste" goes through the whole list of formats, each of which has a file in seeds/.
#include <cstdio>
#include <cstdlib>
#include <map>

#include "blocks/board_text.hpp"
#include "conform/files.hpp"
#include "fruit/board_text.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/imported_rules.hpp"
#include "io/exchange/importing.hpp"
#include "io/fumen/codec.hpp"
#include "io/page/sent_games.hpp"
#include "io/screenshot/screenshot.hpp"
#include "io/text/packing.hpp"
#include "lab/player_files.hpp"
#include "lab/report/exports.hpp"
#include "search/bots/player_file.hpp"

namespace minolab {
namespace {

const io::BlocksDocument& modern() {
    static const auto document = io::load<blocks::Game>("srs-modern");
    return document;
}

const blocks::Rules& modernRules() {
    static const auto rules = blocks::compile(modern().spec).orThrow();
    return *rules;
}

template <Playable G>
void playBriefly(Recording<G> recording) {
    recording.inputs.truncate(300);
    endOf(recording);
}

/// What opens must also play, and save.
void openFile(const std::string& text) {
    const io::Content content = io::readContent({text, "fuzz"}).content;
    if (const auto* replay = std::get_if<io::AnyReplay>(&content)) {
        std::visit([](const auto& held) { playBriefly(held.recording); }, *replay);
    } else if (const auto* document = std::get_if<io::AnyDocument>(&content)) {
        io::AnyDocument edited = *document;
        std::visit(
            [](auto& held) {
                playBriefly(held.solution ? io::solutionGame(held) : io::newGame(held, Seed{}));
                held.title += "!";
            },
            edited);
        io::writeContent(edited, {}, text);
    }
}

void readScreenshot(const std::string& bytes) {
    const io::Screenshot picture = io::decodeScreenshot(bytes, "fuzz");
    const io::CellGrid whole{{0, static_cast<double>(picture.size.width), 10},
                             {0, static_cast<double>(picture.size.height)}};
    io::readCells(picture, io::snapToCells(picture, whole));
}

using Reader = void (*)(const std::string&);

const std::map<std::string, Reader>& readers() {
    static const std::map<std::string, Reader> kReaders = {
        {"file", openFile},
        {"paste",
         [](const std::string& text) {
             io::importContent({text, "fuzz"}, modern());
         }},
        {"fumen",
         [](const std::string& text) {
             io::Notes notes;
             io::fumen::decodeAll(text, "", notes);
         }},
        {"board", [](const std::string& text) { blocks::readBoard(text, modernRules(), {}); }},
        {"fruit", [](const std::string& text) { fruit::readBoard(text, {}); }},
        {"pattern", [](const std::string& text) { blocks::parsePattern(text, modernRules(), ""); }},
        {"goals",
         [](const std::string& text) {
             blocks::Spec spec = modern().spec;
             spec.settings.goal = {.clears = text, .shape = text};
             Diagnostics faults;
             planGoals(spec, faults);
         }},
        {"inputs", [](const std::string& text) { io::readInputs<blocks::Input>(text, {}); }},
        {"rul", [](const std::string& text) { io::importRul(text, "", modern().spec); }},
        {"kicks", [](const std::string& text) { io::importKickFile(text, "", modern().spec); }},
        {"states", [](const std::string& text) { conform::readLog(text, "", 1000); }},
        {"cases", [](const std::string& text) { conform::readCases(text, "", modernRules()); }},
        {"screenshot", readScreenshot},
        {"results",
         [](const std::string& text) {
             exportText(lab::answerOf(playtest::parseStudy(text, "")), lab::ExportFormat::Html);
         }},
        // As JSON too, since no random change to the packed text gets past its checksum.
        {"sent",
         [](const std::string& text) {
             io::readSentGames(
                 text + "BEGIN-MINOLAB-GAMES" + io::packAsText(text) + "END-MINOLAB-GAMES", "");
         }},
        {"fruit-player", [](const std::string& text) { lab::readFruitPlayer(text, ""); }},
        {"player", [](const std::string& text) { bots::readPlayerFile(text, ""); }},
        {"script",
         [](const std::string& text) {
             io::BlocksDocument document = modern();
             document.spec.settings.script.lua = text;
             Recording<blocks::Game> game = io::newGame(document);
             game.inputs.set(3, {blocks::Button::Hard});
             playBriefly(game);
         }},
        {"set",
         [](const std::string& text) {
             io::BlocksDocument document = modern();
             io::applyAssignments(document, {text}, "");
         }},
    };
    return kReaders;
}

}  // namespace
}  // namespace minolab

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    if (*count == 2 && std::string_view((*arguments)[1]) == "--list") {
        for (const auto& [name, read] : minolab::readers()) {
            std::puts(name.c_str());
        }
        std::exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const char* name = std::getenv("MINOLAB_FUZZ_TARGET");
    const minolab::Reader read = minolab::readers().at(name != nullptr ? name : "paste");
    try {
        read(read == minolab::readScreenshot ? std::string(bytes, size)
                                             : minolab::io::decodeText({bytes, size}).text);
    } catch (const minolab::InputError&) {
        // A refusal is the right answer to most of what a fuzzer makes.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
