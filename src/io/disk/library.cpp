#include "io/disk/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace minolab::io {

const ShippedFile* findShipped(std::string_view name) {
    const auto found = std::ranges::find(shippedFiles(), name, &ShippedFile::name);
    return found == shippedFiles().end() ? nullptr : &*found;
}

Path userLibraryFolder() {
    return dataFolder() / "presets";
}

std::vector<Path> userLibraryFiles() {
    std::vector<Path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(userLibraryFolder(), missing)) {
        if (entry.path().extension() == kFileExtension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Source readSource(const Path& path) {
    DecodedText decoded = readText(path);
    return {std::move(decoded.text), toText(path), path, decoded.style};
}

Source findSource(std::string_view nameOrPath, const Path& folder) {
    if (const ShippedFile* shipped = findShipped(nameOrPath)) {
        return {std::string(shipped->text), std::string(shipped->name)};
    }
    const Path path = folder / pathFrom(nameOrPath);
    const Path withExtension = pathFrom(fmt::format("{}{}", nameOrPath, kFileExtension));
    std::vector<Path> candidates = {path, folder / withExtension};
    if (!withExtension.has_parent_path()) {
        candidates.insert(candidates.begin(), userLibraryFolder() / withExtension);
    }
    std::error_code missing;
    for (const Path& candidate : candidates) {
        if (std::filesystem::exists(candidate, missing) &&
            !std::filesystem::is_directory(candidate, missing)) {
            return readSource(candidate);
        }
    }
    if (nameOrPath.find_first_of("./\\") != std::string_view::npos) {
        return readSource(path);  // For the system's reason.
    }
    std::vector<std::string> names;
    for (const ShippedFile& shipped : shippedFiles()) {
        names.emplace_back(shipped.name);
    }
    for (const Path& file : userLibraryFiles()) {
        names.push_back(toText(file.stem()));
    }
    throw InputError({std::string(nameOrPath)},
                     fmt::format("there is no such preset or file; did you mean '{}'?",
                                 nearest(nameOrPath, names)));
}

}  // namespace minolab::io
