#include "model/key_map.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "base/text.hpp"

namespace minolab::editor {
namespace {

constexpr std::string_view kPlaces = "`-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./";
constexpr std::string_view kAzerty =
    "² ) = a z e r t y u i o p ^ $ * q s d f g h j k l m ù w x c v b n , ; : !";
constexpr std::string_view kGerman =
    "^ ß ´ q w e r t z u i o p ü + # a s d f g h j k l ö ä y x c v b n m , . -";
constexpr std::string_view kHebrew =
    "; - = / ' ק ר א ט ו ן ם פ ] [ \\ ש ד ג כ ע י ח ל ך ף , ז ס ב ה נ מ צ ת ץ .";

KeyMap mapOf(std::string_view typed) {
    return KeyMap([keys = splitWords(typed)](Key place) {
        return std::string(keys.at(kPlaces.find(static_cast<char>(place))));
    });
}

TEST_CASE("In each layout, every shortcut has a key of its own") {
    const KeyMap map = mapOf(GENERATE(as<std::string_view>(), kAzerty, kGerman, kHebrew));
    for (const bool withCtrl : {false, true}) {
        std::set<Key> meanings;
        for (const char place : kPlaces) {
            meanings.insert(map.meaningOf(keyOf(place), withCtrl));
        }
        CHECK(meanings.size() == kPlaces.size());
    }
}

TEST_CASE("A shortcut follows its character where it can, and keeps off the game's keys") {
    CHECK(mapOf(kAzerty).placeOf(ctrl('Z')) == keyOf('W'));
    CHECK(mapOf(kAzerty).placeOf(plain(',')) == keyOf('M'));
    CHECK(mapOf(kAzerty).placeOf(plain('.')) == keyOf('.'));
    CHECK(mapOf(kAzerty).placeOf(plain('W')) == keyOf('W'));
    CHECK(mapOf(kGerman).placeOf(plain(']')) == keyOf(']'));
    CHECK(mapOf(kGerman).placeOf(plain('-')) == keyOf('/'));
    CHECK(mapOf(kHebrew).placeOf(ctrl('Q')) == keyOf('Q'));
}

}  // namespace
}  // namespace minolab::editor
