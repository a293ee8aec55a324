#include "base/text.hpp"

#include "base/colour.hpp"
#include "base/diagnostic.hpp"
#include "support/catch.hpp"

namespace minolab {

using Views = std::vector<std::string_view>;

TEST_CASE("Text splits at separators, blanks and every kind of line end") {
    CHECK(split("a,,b,", ',') == Views{"a", "", "b", ""});
    CHECK(splitWords(" a\tbc \r\n d ") == Views{"a", "bc", "d"});
    CHECK(splitWords(" \t").empty());
    CHECK(splitLines("a\nb\r\n\rc\n") == Views{"a", "b", "", "c"});
    CHECK(splitLines("").empty());
    CHECK(join({"", "a", "b"}, ", ") == ", a, b");
}

TEST_CASE("A number must be the whole text, and finite") {
    CHECK(parseWhole(" +12 ") == 12);
    CHECK(parseWhole("-7") == -7);
    CHECK(parseNumber("2.5e1") == 25.0);
    for (const char* text : {"", "1 2", "12x", "+-1", "1.5", "99999999999999999999"}) {
        CHECK_FALSE(parseWhole(text));
    }
    for (const char* text : {"", "nan", "inf", "1,5", "1e999"}) {
        CHECK_FALSE(parseNumber(text));
    }
}

TEST_CASE("Messages quote whole characters, count in the plural and suggest a near word") {
    CHECK(characterAt("aé!", 1) == "é");
    CHECK(characterAt("a\tb", 1) == "\\x09");
    CHECK(characterAt("\xFF", 0) == "\\xFF");
    CHECK(counted(1, "line") == "1 line");
    CHECK(counted(0, "line") == "0 lines");
    CHECK(nearest("widht", {"height", "width"}) == "width");
    CHECK(nearest("interval", {"internal.x", "gravity.interval_ms"}) == "gravity.interval_ms");
    CHECK(nearest("a", {}).empty());
}

TEST_CASE("Colours read in both lengths, and are written in the long one") {
    CHECK(parseColour("#C23616") == Colour::fromRgb(0xC23616));
    CHECK(parseColour("#f80") == Colour::fromRgb(0xFF8800));
    CHECK(toText(Colour::fromRgb(0x0097E6)) == "#0097e6");
    for (const char* text : {"", "red", "c23616", "#12345", "#12345g", "#-12"}) {
        CHECK_FALSE(parseColour(text));
    }
}

TEST_CASE("A diagnostic shows the parts of its place that are known") {
    CHECK(toText(Diagnostic{{"a.toml", 3, 7}, "bad"}) == "a.toml:3:7: bad");
    CHECK(toText(Diagnostic{{"--queue"}, "bad"}) == "--queue: bad");
    const Diagnostic warning{{}, "odd", Severity::Warning};
    CHECK(toText(warning) == "warning: odd");
    CHECK_FALSE(hasErrors({warning}));
    CHECK(hasErrors({warning, Diagnostic{}}));
}

}  // namespace minolab
