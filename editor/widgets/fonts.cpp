#include "widgets/fonts.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr ImWchar kLastLatin = 0xFF;
/// Those that the interface itself uses, which Inter has.
constexpr std::u16string_view kSymbols = u"–—‘’“”•…←↑→↓−≈≤≥≠✓↺↻";

}  // namespace

void Fonts::setScale(float scale) {
    stale_ = stale_ || scale != scale_;
    scale_ = scale;
}

float Fonts::size(Font font) const {
    constexpr std::array<float, 6> kSizes = {16, 16, 13, 28, 56, 14};
    return std::round(kSizes[static_cast<std::size_t>(font)] * scale_);
}

void Fonts::require(std::string_view text) {
    // Each new character costs a search of the system's fonts, and room in the atlas.
    constexpr std::size_t kMostExtra = 4000;
    constexpr unsigned kLastInAtlas = 0xFFFC;
    for (const char* at = text.data(); at < text.data() + text.size();) {
        if (static_cast<unsigned char>(*at) < 0x80) {
            ++at;
            continue;
        }
        unsigned character = 0;
        at += std::max(1, ImTextCharFromUtf8(&character, at, text.data() + text.size()));
        const bool isNew = character > kLastLatin && character <= kLastInAtlas &&
                           kSymbols.find(static_cast<char16_t>(character)) == kSymbols.npos &&
                           extra_.size() < kMostExtra &&
                           extra_.insert(static_cast<ImWchar>(character)).second;
        if (isNew) {
            stale_ = true;
            if (const std::optional<io::FontFile> file = io::findFontWith(character)) {
                fallbacks_[*file].insert(static_cast<ImWchar>(character));
            }
        }
    }
}

bool Fonts::update() {
    if (!std::exchange(stale_, false)) {
        return false;
    }
    ImGui::GetIO().Fonts->Clear();
    ranges_.clear();
    for (const Font font :
         {Font::Normal, Font::Bold, Font::Small, Font::Large, Font::Huge, Font::Code}) {
        fonts_[static_cast<std::size_t>(font)] = addFont(font);
    }
    return true;
}

ImFont* Fonts::addFont(Font font) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const bool isRegular = font == Font::Normal || font == Font::Small;
    const bool isDisplay = font == Font::Large || font == Font::Huge;
    ImFontConfig config;
    config.SizePixels = size(font);
    config.OversampleH = isDisplay ? 1 : 2;
    const std::optional<io::FontFile> file =
        font == Font::Code
            ? io::findCodeFont()
            : io::findInterfaceFont(isRegular ? io::FontWeight::Regular : io::FontWeight::Bold);
    if (!file) {
        return atlas.AddFontDefault(&config);
    }
    std::set<ImWchar> characters(kSymbols.begin(), kSymbols.end());
    for (ImWchar character = ' '; character <= kLastLatin; ++character) {
        characters.insert(character);
    }
    if (!isDisplay) {
        characters.insert(extra_.begin(), extra_.end());
    }
    const auto add = [&](const io::FontFile& from, const std::set<ImWchar>& wanted) {
        // ImGui sizes a font by its line, which in East Asian fonts is tall for the glyphs.
        const float pixels = std::round(size(font) * (config.MergeMode ? 1.2F : 1));
        config.FontNo = static_cast<decltype(config.FontNo)>(from.index);
        return atlas.AddFontFromFileTTF(from.path.c_str(), pixels, &config, keepRanges(wanted));
    };
    ImFont* added = add(*file, characters);
    config.MergeMode = true;
    for (const auto& [fallback, wanted] : fallbacks_) {
        if (!isDisplay) {
            add(fallback, wanted);
        }
    }
    return added;
}

const ImWchar* Fonts::keepRanges(const std::set<ImWchar>& characters) {
    std::vector<ImWchar>& ranges = ranges_.emplace_back();
    for (const ImWchar character : characters) {
        ranges.insert(ranges.end(), {character, character});
    }
    ranges.push_back(0);
    return ranges.data();
}

FontScope::FontScope(Font font) {
    shim::pushFont(ui().fonts.get(font), ui().fonts.size(font));
}

}  // namespace minolab::editor
