#include "io/images/lettering.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb_easy_font.h>
#include <stb_truetype.h>

#include <array>
#include <cmath>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>

#include "base/painting.hpp"
#include "io/images/font_files.hpp"
#include "io/text/encoding.hpp"

namespace minolab::io {
namespace {

/// The fonts that have been read, for the life of the program.
class FontShelf {
public:
    /// The interface's font if it has the character, or else any that does; null if there is none.
    const stbtt_fontinfo* fontFor(char16_t character) {
        const std::scoped_lock lock(mutex_);
        const auto [entry, isNew] = byCharacter_.try_emplace(character);
        if (isNew) {
            const stbtt_fontinfo* usual = read(usual_);
            const bool lacks = usual == nullptr || stbtt_FindGlyphIndex(usual, character) == 0;
            const stbtt_fontinfo* other = lacks ? read(findFontWith(character)) : nullptr;
            entry->second = other != nullptr ? other : usual;
        }
        return entry->second;
    }

private:
    struct Loaded {
        std::string bytes;
        stbtt_fontinfo font{};
        bool isValid = false;
    };

    const stbtt_fontinfo* read(const std::optional<FontFile>& file) {
        if (!file) {
            return nullptr;
        }
        const auto [entry, isNew] = byFile_.try_emplace(*file);
        Loaded& loaded = entry->second;
        if (isNew) {
            loaded.bytes =
                (std::ostringstream() << std::ifstream(file->path, std::ios::binary).rdbuf()).str();
            const auto* bytes = reinterpret_cast<const unsigned char*>(loaded.bytes.data());
            const int start =
                loaded.bytes.empty() ? -1 : stbtt_GetFontOffsetForIndex(bytes, file->index);
            loaded.isValid = start >= 0 && stbtt_InitFont(&loaded.font, bytes, start) != 0;
        }
        return loaded.isValid ? &loaded.font : nullptr;
    }

    std::mutex mutex_;
    std::optional<FontFile> usual_ = findInterfaceFont(FontWeight::Bold);
    std::map<FontFile, Loaded> byFile_;
    std::map<char16_t, const stbtt_fontinfo*> byCharacter_;
};

void addGlyph(Lettering& lettering, const stbtt_fontinfo& font, char16_t character,
              int capitalHeight) {
    constexpr float kCapitalsInAnEm = 0.73F;
    const float scale =
        stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(capitalHeight) / kCapitalsInAnEm);
    Size size;
    Point corner;
    unsigned char* ink = stbtt_GetCodepointBitmap(&font, scale, scale, character, &size.width,
                                                  &size.height, &corner.x, &corner.y);
    const Point origin = corner + Point{lettering.width, capitalHeight};
    for (int i = 0; i < size.width * size.height; ++i) {
        lettering.dots.push_back({origin + Point{i % size.width, i / size.width}, ink[i]});
    }
    stbtt_FreeBitmap(ink, nullptr);
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
    lettering.width += static_cast<int>(std::lround(static_cast<float>(advance) * scale));
}

Lettering letterCoarsely(std::string text, int capitalHeight) {
    struct Vertex {
        float x, y, z;
        std::uint32_t colour;
    };
    using Quad = std::array<Vertex, 4>;
    constexpr std::size_t kQuadsALetter = 16;
    constexpr int kOwnHeight = 7;
    constexpr std::uint8_t kFullInk = 255;
    std::ranges::replace_if(
        text, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    const int scale = std::max((capitalHeight + kOwnHeight / 2) / kOwnHeight, 1);
    std::vector<Quad> quads(text.size() * kQuadsALetter);
    quads.resize(stb_easy_font_print(0, 0, text.data(), nullptr, quads.data(),
                                     static_cast<int>(quads.size() * sizeof(Quad))));
    const auto scaled = [scale](float length) { return static_cast<int>(length) * scale; };
    Lettering lettering{.width = (stb_easy_font_width(text.data()) - 1) * scale};
    for (const Quad& quad : quads) {
        const Size size{scaled(quad[2].x - quad[0].x), scaled(quad[2].y - quad[0].y)};
        for (const Point at : cellsIn(boundsOf(size))) {
            lettering.dots.push_back({at + Point{scaled(quad[0].x), scaled(quad[0].y)}, kFullInk});
        }
    }
    return lettering;
}

}  // namespace

Lettering letter(const std::string& text, int capitalHeight) {
    static FontShelf shelf;
    Lettering lettering;
    for (const char16_t character : toUtf16(text)) {
        const stbtt_fontinfo* font = shelf.fontFor(character);
        if (font == nullptr) {
            return letterCoarsely(text, capitalHeight);
        }
        addGlyph(lettering, *font, character, capitalHeight);
    }
    return lettering;
}

}  // namespace minolab::io
