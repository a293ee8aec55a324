// One HTML file that plays a preset, a level or a pack, or tests several blind.
#pragma once

#include "io/documents/content.hpp"

namespace minolab::io {

inline constexpr int kMaxPageVariants = 8;

struct PageVariant {
    std::string name;  ///< For the Lab; testers never see it.
    Content content;   ///< A replay stands for the rules, start and seed that it begins with.
};

/// False in a build without MINOLAB_PAGE, where the other two throw.
bool canWritePages();

/// These throw `InputError` if the content is not valid.
std::string writePage(const Content& content);
/// The variants have different names and play differently; packs among them are equally long.
std::string writeBlindTest(const std::vector<PageVariant>& variants, const std::string& title = {});

}  // namespace minolab::io
