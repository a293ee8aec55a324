#include "io/images/font_files.hpp"

#ifdef MINOLAB_FONTCONFIG
#include <fontconfig/fontconfig.h>

#include <memory>
#endif

#include <filesystem>
#include <vector>

namespace minolab::io {
namespace {

std::optional<FontFile> firstExisting(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        std::error_code missing;
        if (std::filesystem::is_regular_file(path, missing)) {
            return FontFile{path};
        }
    }
    return std::nullopt;
}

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
std::optional<FontFile> askFontconfig(const std::string& /*wanted*/, char32_t /*character*/) {
    return std::nullopt;
}
#endif

}  // namespace

std::optional<FontFile> findInterfaceFont(FontWeight weight) {
    // The usual places first, since starting fontconfig would delay the first frame.
    const bool bold = weight == FontWeight::Bold;
    const std::optional<FontFile> usual = firstExisting({
        std::string("/usr/share/fonts/opentype/inter/Inter-") + (bold ? "SemiBold" : "Regular") +
            ".otf",
        bold ? "C:/Windows/Fonts/seguisb.ttf" : "C:/Windows/Fonts/segoeui.ttf",
        "/System/Library/Fonts/HelveticaNeue.ttc",
    });
    return usual ? usual : askFontconfig(bold ? "Inter,sans:semibold" : "Inter,sans", U'a');
}

std::optional<FontFile> findFontWith(char32_t character) {
    const bool isHangul = character >= 0xAC00 && character <= 0xD7A3;
    const std::optional<FontFile> matched = askFontconfig("sans", character);
    return matched ? matched
                   : firstExisting({
                         isHangul ? "C:/Windows/Fonts/malgun.ttf" : "C:/Windows/Fonts/YuGothR.ttc",
                         "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
                     });
}

}  // namespace minolab::io
