#include "cli/setup.hpp"

#include <fmt/format.h>

#include <iostream>

#include "cli/output.hpp"
#include "fruit/board_text.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/exchange/importing.hpp"
#include "io/limits.hpp"

namespace minolab::cli {
namespace {

void setBoard(io::BlocksDocument& document, const io::Source& board) {
    const auto rules = blocks::compile(document.spec).orThrow();
    io::Notes notes;
    document.start.board = io::importBoard(board, *rules, notes);
    printNotes(notes);
}

/// A Fruit Box board has no floor to rest on, so it brings its own size.
void setBoard(io::FruitDocument& document, const io::Source& board) {
    document.start.board = fruit::readBoard(board.text, {board.name});
    document.spec.settings.board.width = document.start.board->size().width;
    document.spec.settings.board.height = document.start.board->size().height;
}

void setQueue(io::BlocksDocument& document, const std::string& queue) {
    blocks::parsePattern(queue, *blocks::compile(document.spec).orThrow(), "--queue");
    document.start.queue = queue;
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
    command.option("--set", assignments, "Change a rule, as KEY=VALUE; may be repeated");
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
            io::applyAssignments(document, assignments, "--set");
            if (!boardFile.empty()) {
                setBoard(document, io::isFumenArgument(boardFile) ? io::Source{boardFile, "--board"}
                                                                  : readArgument(boardFile));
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
    return {io::decodeText(bytes).text, name};
}

}  // namespace minolab::cli
