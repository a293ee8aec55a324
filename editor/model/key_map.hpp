// Gives every shortcut a key in every keyboard layout.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "model/keys.hpp"

namespace minolab::editor {

/// Shortcuts are written for a US keyboard. In another layout each goes to the key that types its
/// character; failing that it keeps its place; and failing that it takes a key that is left over.
class KeyMap {
public:
    /// What the key at a place types with no modifier; empty if that is not known.
    using Typing = std::function<std::string(Key place)>;

    explicit KeyMap(const Typing& layout);

    /// The key in the shortcuts that this place stands for.
    Key meaningOf(Key place, bool ctrl) const;
    Key placeOf(Shortcut shortcut) const;

private:
    using Meanings = std::map<Key, Key>;

    /// `pinned` keep their places, whatever they type.
    static Meanings assign(const Typing& layout, std::string_view pinned);

    Meanings withCtrl_;
    Meanings plain_;
};

}  // namespace minolab::editor
