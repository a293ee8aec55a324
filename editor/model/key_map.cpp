#include "model/key_map.hpp"

#include <algorithm>
#include <cctype>

namespace minolab::editor {
namespace {

constexpr std::string_view kMovableKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ,.[]-=/;'`\\";
/// Game keys go by place, and come before the commands.
constexpr std::string_view kGameKeyPlaces = "ZXAC";

char characterAt(const KeyMap::Typing& layout, char place) {
    const std::string typed = layout(keyOf(place));
    return typed.size() == 1 ? static_cast<char>(std::toupper(static_cast<unsigned char>(typed[0])))
                             : '\0';
}

}  // namespace

KeyMap::KeyMap(const Typing& layout)
    : withCtrl_(assign(layout, "")), plain_(assign(layout, kGameKeyPlaces)) {}

KeyMap::Meanings KeyMap::assign(const Typing& layout, std::string_view pinned) {
    Meanings meanings;
    std::string places(kMovableKeys);
    std::string wanted(kMovableKeys);
    const auto give = [&](char place, char meaning) {
        if (places.find(place) != std::string::npos && wanted.find(meaning) != std::string::npos) {
            meanings[keyOf(place)] = keyOf(meaning);
            std::erase(places, place);
            std::erase(wanted, meaning);
        }
    };
    std::string typed;
    for (const char place : kMovableKeys) {
        typed += characterAt(layout, place);
    }
    for (const char place : kMovableKeys) {
        // A layout with no Latin letters, such as Hebrew, may have a mark where Q should be.
        const bool isMissingLetter =
            std::isalpha(place) != 0 && typed.find(place) == std::string::npos;
        if (isMissingLetter || pinned.find(place) != std::string_view::npos) {
            give(place, place);
        }
    }
    for (std::size_t i = 0; i < typed.size(); ++i) {
        give(kMovableKeys[i], typed[i]);
    }
    for (const char place : kMovableKeys) {
        give(place, place);
    }
    while (!wanted.empty()) {
        give(places.front(), wanted.front());
    }
    return meanings;
}

Key KeyMap::meaningOf(Key place, bool ctrl) const {
    const Meanings& meanings = ctrl ? withCtrl_ : plain_;
    const auto found = meanings.find(place);
    return found == meanings.end() ? place : found->second;
}

Key KeyMap::placeOf(Shortcut shortcut) const {
    const Meanings& meanings = shortcut.ctrl ? withCtrl_ : plain_;
    const auto found = std::ranges::find(meanings, shortcut.key, &Meanings::value_type::second);
    return found == meanings.end() ? shortcut.key : found->first;
}

}  // namespace minolab::editor
