#include "cli/output_file.hpp"

#include <fmt/format.h>

#include "io/documents/header.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/importing.hpp"
#include "io/text/toml_reader.hpp"

namespace minolab::cli {
namespace {

/// Empty unless the file is there, and is one of ours.
io::Source ourFileAt(const io::Path& path) try {
    std::error_code unknown;
    const io::Source source =
        std::filesystem::is_regular_file(path, unknown) ? io::readSource(path) : io::Source{};
    return io::isMinolabFile(source) ? source : io::Source{};
} catch (const InputError&) {
    return {};
}

/// By its header alone, since a file with a fault is as much worth keeping.
Holds holdsOf(const io::Source& file) try {
    const io::Table table = io::parseToml(file.text.substr(0, file.text.find("\n[")), file.name);
    io::KeyReader reader(table, file.name);
    switch (io::readHeader(reader).kind) {
        case io::FileKind::Pack: return Holds::Pack;
        case io::FileKind::Replay: return Holds::Replay;
        default: return Holds::Level;
    }
} catch (const InputError&) {
    return Holds::Other;
}

bool namesFile(const std::string& argument, const io::Path& path) {
    std::error_code unknown;
    try {
        const std::optional<io::Path> found = io::findSource(argument).path;
        return std::filesystem::equivalent(found.value_or(io::pathFrom(argument)), path, unknown);
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

Holds holdsOf(const io::Content& content) {
    if (std::holds_alternative<io::Pack>(content)) {
        return Holds::Pack;
    }
    return std::holds_alternative<io::AnyReplay>(content) ? Holds::Replay : Holds::Level;
}

void OutputFile::check(Holds holds) const {
    if (path.empty()) {
        return;
    }
    const io::Path file = io::pathFrom(path);
    std::error_code unknown;
    if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path(), unknown)) {
        throw InputError({option},
                         fmt::format("there is no folder '{}'", io::toText(file.parent_path())));
    }
    io::checkReplaceable(file);
    const Holds held = holdsOf(ourFileAt(file));
    if (held == Holds::Pack && holds != Holds::Pack && holds != Holds::NewPack) {
        throw InputError(
            {option},
            fmt::format("{} is a pack, and this would replace all of it; name another file", path));
    }
    const auto namesThis = [&](const std::string& argument) {
        // Reading a pipe or a device would take its input.
        return !std::filesystem::is_other(io::pathFrom(argument), unknown) &&
               namesFile(argument, file);
    };
    if ((held != holds || holds == Holds::Other) && std::filesystem::exists(file, unknown) &&
        std::ranges::any_of(otherArguments, namesThis)) {
        throw InputError(
            {option},
            fmt::format("this command also uses {}, which would be lost; name another file", path));
    }
}

void OutputFile::save(const io::Content& content) const {
    if (!path.empty()) {
        check(holdsOf(content));
        io::saveContent(content, io::pathFrom(path), ourFileAt(io::pathFrom(path)));
    }
}

void OutputFile::write(std::string_view bytes, Holds holds) const {
    if (!path.empty()) {
        check(holds);
        io::writeAtomically(io::pathFrom(path), bytes);
    }
}

}  // namespace minolab::cli
