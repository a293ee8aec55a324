#include "io/images/font_files.hpp"

#ifdef MINOLAB_FONTCONFIG
#include <fontconfig/fontconfig.h>

#include <memory>
#endif

#include <array>
#include <cstdlib>
#include <filesystem>

namespace minolab::io {
namespace {

#ifdef MINOLAB_FONTCONFIG
/// The best match for a fontconfig pattern, among those that stb_truetype can load and that have
/// the character.
std::optional<FontFile> askFontconfig(const std::string& wanted, char32_t character) {
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str())), FcPatternDestroy);
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultNoMatch;
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> fonts(
        FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    for (int i = 0; fonts && i < fonts->nfont; ++i) {
        FcChar8* path = nullptr;
        FcCharSet* characters = nullptr;
        FcBool variable = FcFalse;
        FontFile file;
        FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path);
        FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &characters);
        FcPatternGetInteger(fonts->fonts[i], FC_INDEX, 0, &file.index);
        FcPatternGetBool(fonts->fonts[i], FC_VARIABLE, 0, &variable);
        file.path = path != nullptr ? reinterpret_cast<const char*>(path) : "";
        const bool isNamedInstance = file.index > 0xFFFF;
        const bool loadable = (file.path.ends_with(".ttf") || file.path.ends_with(".otf") ||
                               file.path.ends_with(".ttc")) &&
                              variable == FcFalse && !isNamedInstance &&
                              file.path.find("Emoji") == std::string::npos;
        if (loadable && characters != nullptr && FcCharSetHasChar(characters, character) != 0) {
            return file;
        }
    }
    return std::nullopt;
}
#else

std::optional<FontFile> fontAt(const std::filesystem::path& path) {
    std::error_code missing;
    return exists(path, missing) ? std::optional(FontFile{path.string()}) : std::nullopt;
}

/// Windows has no Fontconfig, so its zip holds a few fonts.
std::optional<FontFile> bundledFont(const char* name) {
    std::filesystem::path program;
#ifdef _WIN32
    program = _pgmptr;
#endif
    return fontAt(program.parent_path() / "fonts" / name);
}

std::optional<FontFile> windowsFont(const char* name) {
    const char* windows = std::getenv("WINDIR");
    return fontAt(std::filesystem::path(windows != nullptr ? windows : "") / "Fonts" / name);
}

/// Of those that come with Windows 10; null for what the bundled fonts should have.
const char* windowsFontWith(char32_t character) {
    struct Script {
        char32_t first;
        char32_t last;
        const char* font;
    };
    constexpr std::array<Script, 8> kScripts = {{
        {0x0900, 0x0DFF, "Nirmala.ttf"},   // India and Sri Lanka
        {0x0E00, 0x0EFF, "LeelawUI.ttf"},  // Thai and Lao
        {0x1200, 0x139F, "ebrima.ttf"},    // Ethiopic
        {0x1780, 0x17FF, "LeelawUI.ttf"},  // Khmer
        {0x3130, 0x318F, "malgun.ttf"},    // Hangul's letters
        {0xAC00, 0xD7A3, "malgun.ttf"},    // Hangul's syllables
        {0x2E80, 0x9FFF, "msyh.ttc"},      // Chinese and Japanese
        {0xF900, 0xFFEF, "msyh.ttc"},      // Their wide forms
    }};
    for (const Script& script : kScripts) {
        if (character >= script.first && character <= script.last) {
            return script.font;
        }
    }
    return nullptr;
}
#endif

}  // namespace

std::optional<FontFile> findInterfaceFont(FontWeight weight) {
    const bool bold = weight == FontWeight::Bold;
#ifdef MINOLAB_FONTCONFIG
    return askFontconfig(bold ? "Inter,sans:semibold" : "Inter,sans", U'a');
#else
    return bundledFont(bold ? "Inter-SemiBold.otf" : "Inter-Regular.otf");
#endif
}

std::optional<FontFile> findCodeFont() {
#ifdef MINOLAB_FONTCONFIG
    return askFontconfig("monospace", U'a');
#else
    return bundledFont("DejaVuSansMono.ttf");
#endif
}

std::optional<FontFile> findFontWith(char32_t character) {
#ifdef MINOLAB_FONTCONFIG
    return askFontconfig("sans", character);
#else
    const char* name = windowsFontWith(character);
    return name != nullptr ? windowsFont(name) : bundledFont("DejaVuSans.ttf");
#endif
}

}  // namespace minolab::io
