#include "io/disk/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace minolab::io {
namespace {

Path realPathOf(const Path& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(path, ignored);
}

Source findBaseOnDisk(std::string_view name, const Source& extender) {
    const Path path = extender.path.value_or(Path());
    std::error_code ignored;
    if (std::filesystem::is_symlink(path, ignored)) {
        const Path beside = realPathOf(path).parent_path() / pathFrom(name);
        if (std::filesystem::exists(beside, ignored) ||
            std::filesystem::exists(Path(beside) += kFileExtension, ignored)) {
            return findSource(name, realPathOf(path).parent_path());
        }
    }
    return findSource(name, path.parent_path());
}

Source findShippedBase(std::string_view name, const Source& /*extender*/) {
    const ShippedFile* shipped = findShipped(name);
    if (shipped == nullptr) {
        throw InputError({std::string(name)}, "there is no such shipped preset");
    }
    return {std::string(shipped->text), std::string(shipped->name)};
}

}  // namespace

constinit const BaseLookup kOnDisk{findBaseOnDisk, [](const Source& source) {
                                       return source.path ? toText(realPathOf(*source.path))
                                                          : source.name;
                                   }};
constinit const BaseLookup kShippedOnly{findShippedBase,
                                        [](const Source& source) { return source.name; }};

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
