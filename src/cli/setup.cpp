#include "cli/setup.hpp"

#include <fmt/format.h>

#include <iostream>

#include "base/text.hpp"
#include "cli/output.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/exchange/importing.hpp"
#include "io/limits.hpp"

namespace minolab::cli {
namespace {

void takeBoard(io::BlocksDocument& document, const io::Source& board, bool withAims) {
    io::Notes notes;
    const io::BlocksDocument level =
        io::importStart(board, *blocks::compile(document.spec).orThrow(), notes);
    document.start.board = level.start.board;
    const bool namesLines = level.spec.settings.goal.perfectClear;
    if (namesLines && withAims && !io::hasGoal(document)) {
        document.spec.settings.goal = level.spec.settings.goal;
        document.spec.settings.deal.hold = level.spec.settings.deal.hold;
        document.start.queue =
            document.start.queue.empty() ? level.start.queue : document.start.queue;
    } else if (namesLines || !level.start.queue.empty()) {
        notes.emplace_back(
            "--board takes the cells alone; name the file as PRESET for the rest of it.");
    }
    printNotes(notes);
}

/// A Fruit Box board has no floor to rest on, so it brings its own size.
void takeBoard(io::FruitDocument& document, const io::Source& board, bool /*withAims*/) {
    io::Notes notes;
    document.start.board = io::importGrid(board, document.spec, notes);
    document.spec.settings.board.width = document.start.board->size().width;
    document.spec.settings.board.height = document.start.board->size().height;
    printNotes(notes);
}

/// A level's queue is one line. Lines of plain pieces are joined, and those of a pattern are its
/// alternatives.
void setQueue(io::BlocksDocument& document, const std::string& queue) {
    std::vector<std::string> lines;
    for (const std::string_view line : splitLines(queue)) {
        lines.emplace_back(line.starts_with("#Q=") ? line : line.substr(0, line.find('#')));
    }
    const std::string joined =
        join(lines, queue.find_first_of("*[") == std::string::npos ? " " : ";");
    blocks::parsePattern(joined, *blocks::compile(document.spec).orThrow(), "--queue");
    document.start.queue = joined;
}

void setQueue(io::FruitDocument& /*document*/, const std::string& /*queue*/) {
    throw InputError({"--queue"}, "Fruit Box has no queue; leave this option out");
}

}  // namespace

io::AnyDocument chooseLevel(const io::Content& content, int level, const std::string& source) {
    const auto* pack = std::get_if<io::Pack>(&content);
    if (pack == nullptr) {
        if (level > 1) {
            throw InputError({"--level"}, source + " is not a pack; leave this option out");
        }
        return io::documentIn(content, source);
    }
    if (level > std::ssize(pack->levels)) {
        throw InputError({"--level"}, fmt::format("there is no level {}; {} has levels 1 to {}",
                                                  level, source, pack->levels.size()));
    }
    if (level < 1) {
        throw InputError({source},
                         fmt::format("it is a pack; choose a level with --level, from 1 to {}",
                                     pack->levels.size()));
    }
    return pack->levels[static_cast<std::size_t>(level) - 1];
}

void Setup::addRules(Command& command) {
    command.required("PRESET", preset, "The name of a shipped or user preset, a file, or a fumen");
    command.option("--level", level, {1, io::kMaxLevels}, "Which level of a pack, from 1");
    command.option("--set", assignments,
                   "Change any key of the file, as KEY=VALUE; may be repeated");
}

void Setup::addBoard(Command& command) {
    command.option("--board", boardFile,
                   "A file with the starting board, top row first; or a fumen");
}

void Setup::addStart(Command& command) {
    addBoard(command);
    command.option("--queue", queue, "The first pieces, such as TZS");
    command.option("--seed", seed, "The seed of the randomizer (the preset's, or else 0)");
}

io::AnyDocument Setup::load() const {
    const io::Source source = io::findSourceOrFumen(preset);
    return loadFrom(io::importContent(source), source.name);
}

io::AnyDocument Setup::loadFrom(const io::Imported& imported, const std::string& source) const {
    printNotes(imported.notes);
    io::AnyDocument loaded = chooseLevel(imported.content, level, source);
    std::visit(
        [this](auto& document) {
            // The start's keys go last, since they refer to the board.
            std::vector<std::string> ofStart;
            std::vector<std::string> others;
            for (const std::string& assignment : assignments) {
                (trim(assignment).starts_with("start.") ? ofStart : others).push_back(assignment);
            }
            io::applyAssignments(document, others, "--set");
            if (!boardFile.empty()) {
                takeBoard(document, readArgumentOrFumen(boardFile, "--board"), boardBringsAims);
            }
            if (!ofStart.empty()) {
                io::applyAssignments(document, ofStart, "--set");
            }
            if (!queue.empty()) {
                setQueue(document, queue);
            }
            document.seed = seed ? seed : document.seed;
        },
        loaded);
    return loaded;
}

io::Source readArgument(const std::string& path) {
    if (path != "-") {
        return io::readSource(io::pathFrom(path));
    }
    const std::string name = "standard input";
    std::string bytes;
    for (char byte = 0; std::cin.get(byte);) {
        if (bytes.size() == io::kMaxFileBytes) {
            throw InputError({name}, fmt::format("it may be at most {} bytes", io::kMaxFileBytes));
        }
        bytes += byte;
    }
    io::DecodedText decoded = io::decodeText(bytes);
    return {std::move(decoded.text), name, std::nullopt, decoded.style};
}

io::Source readArgumentOrFumen(const std::string& argument, const std::string& option) {
    return io::isFumenArgument(argument) ? io::Source{argument, option} : readArgument(argument);
}

}  // namespace minolab::cli
