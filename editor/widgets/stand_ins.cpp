#include "widgets/stand_ins.hpp"

namespace minolab::editor {
namespace {

// Compatibility ideographs: seldom used, and ImGui does not filter them out as it does private
// ones.
constexpr char32_t kFirstStandIn = 0xF900;
constexpr char32_t kLastStandIn = 0xFAFF;
constexpr char32_t kLastNarrow = 0xFFFF;

/// Replaces each character of three or four bytes. The text is UTF-8.
template <class Replace>
std::string withLongCharacters(std::string_view text, Replace replace) {
    std::string result;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::size_t length = lead >= 0xF0 ? 4 : 3;
        if (lead < 0xE0 || text.size() < length) {
            result += text.front();
            text.remove_prefix(1);
            continue;
        }
        char32_t character = lead & (0x7FU >> length);
        for (const char next : text.substr(1, length - 1)) {
            character = character << 6U | (static_cast<unsigned char>(next) & 0x3FU);
        }
        text.remove_prefix(length);
        character = replace(character);
        const unsigned following = character > kLastNarrow ? 3 : 2;
        result += static_cast<char>((following == 3 ? 0xF0U : 0xE0U) | character >> 6 * following);
        for (unsigned i = following; i-- > 0;) {
            result += static_cast<char>(0x80U | (character >> 6 * i & 0x3FU));
        }
    }
    return result;
}

}  // namespace

char32_t StandIns::toNarrow(char32_t character) {
    if (character <= kLastNarrow && (character < kFirstStandIn || character > kLastStandIn)) {
        return character;
    }
    if (lent_.find(character) == std::u32string::npos) {
        if (kFirstStandIn + lent_.size() > kLastStandIn) {
            return U'\uFFFD';
        }
        lent_ += character;
    }
    return kFirstStandIn + static_cast<char32_t>(lent_.find(character));
}

std::string StandIns::toNarrow(std::string_view text) {
    return withLongCharacters(text, [this](char32_t character) { return toNarrow(character); });
}

std::string StandIns::toWide(std::string_view text) const {
    return withLongCharacters(text, [this](char32_t character) {
        return character >= kFirstStandIn && character - kFirstStandIn < lent_.size()
                   ? lent_[character - kFirstStandIn]
                   : character;
    });
}

}  // namespace minolab::editor
