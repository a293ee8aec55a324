#include "cli/saving.hpp"

#include <fmt/format.h>

#include "io/documents/writing.hpp"
#include "io/exchange/importing.hpp"

namespace minolab::cli {
namespace {

/// Empty unless the file is there, and is one of ours.
io::Source existingFile(const std::string& file) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(io::pathFrom(file), unknown)) {
        return {};
    }
    const io::Source source = io::readSource(io::pathFrom(file));
    return io::isMinolabFile(source) ? source : io::Source{};
}

bool holdsPack(const std::string& file) try {
    return std::holds_alternative<io::Pack>(io::readContent(existingFile(file)).content);
} catch (const InputError&) {
    return false;
}

}  // namespace

void checkWritable(const std::string& option, const std::string& path) {
    const io::Path folder = io::pathFrom(path).parent_path();
    std::error_code ignored;
    if (!folder.empty() && !std::filesystem::is_directory(folder, ignored)) {
        throw InputError({option}, fmt::format("there is no folder '{}'", io::toText(folder)));
    }
}

void checkLevelFile(const std::string& file) {
    checkWritable("--save", file);
    if (holdsPack(file)) {
        throw InputError({"--save"}, fmt::format("{} is a pack, and one level would replace all of "
                                                 "it; name another file",
                                                 file));
    }
}

void saveOver(const io::Content& content, const std::string& file) {
    io::saveContent(content, io::pathFrom(file), existingFile(file));
}

}  // namespace minolab::cli
