// Carries any text through ImGui's text fields, whose characters have only 16 bits.
#pragma once

#include <string>
#include <string_view>

namespace minolab::editor {

/// A character that does not fit, such as an emoji, is lent one that does while it is edited.
class StandIns {
public:
    char32_t toNarrow(char32_t character);
    std::string toNarrow(std::string_view text);
    std::string toWide(std::string_view text) const;
    /// For when no field is being edited.
    void clear() { lent_.clear(); }

private:
    std::u32string lent_;
};

}  // namespace minolab::editor
