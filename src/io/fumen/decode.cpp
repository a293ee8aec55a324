#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/comments.hpp"
#include "io/fumen/layout.hpp"
#include "io/text/encoding.hpp"

namespace minolab::io::fumen {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kMarkerName = 4;  // "v115"
constexpr int kOldHeight = 21;
constexpr std::string_view kSpacing = "? \t\r\n";
constexpr std::string_view kWhiteSpace = kSpacing.substr(1);
/// The end of a URL's parameter, or of the quotes or brackets around a link.
constexpr std::string_view kClosers = "&#\"'`)]><";

/// Takes one character, which a URL may spell as %XX.
char takeCharacter(std::string_view text, std::size_t& at) {
    unsigned code = 0;
    if (text[at] == '%' && at + 3 <= text.size()) {
        const char* const end = text.data() + at + 3;
        if (std::from_chars(end - 2, end, code, 16).ptr == end) {
            at += 3;
            return static_cast<char>(code);
        }
    }
    return text[at++];
}

bool isAmong(char character, std::string_view characters) {
    return characters.find(character) != kNowhere;
}

Place placeAfter(std::string_view before, Place place) {
    place.line = std::max(place.line, 1);
    place.column = std::max(place.column, 1);
    for (const char byte : before) {
        place.line += byte == '\n' ? 1 : 0;
        place.column = byte == '\n' ? 1 : place.column + (startsCharacter(byte) ? 1 : 0);
    }
    return place;
}

/// Finding a fault's line takes a pass over the text, so that waits until it is reported.
struct Damage {
    std::size_t at = 0;
    std::string message;
};

class Decoder {
public:
    /// Reads from `marker` on; what comes before only counts toward places.
    Decoder(std::string_view text, std::size_t marker)
        : text_(text), at_(marker), numberAt_(marker) {}

    /// White space may lie inside a fumen, or part it from the words that follow. So it ends after
    /// a page, where what follows is no page and does not look like a damaged one.
    Pages read(const Place& origin) try {
        readVersion();
        readPage();
        for (end_ = at_; hasDigit() && !isPlainWord(); end_ = at_) {
            if (pages_.size() == kMaxPages) {
                fail(at_, fmt::format("a fumen can have up to {} pages", kMaxPages));
            }
            if (!readNextPage()) {
                break;
            }
        }
        return std::move(pages_);
    } catch (const Damage& damage) {
        throw InputError(placeAfter(text_.substr(0, damage.at), origin), damage.message);
    }

    /// Just after its last digit.
    std::size_t end() const { return end_; }

private:
    [[noreturn]] static void fail(std::size_t at, std::string message) {
        throw Damage{at, std::move(message)};
    }

    std::string_view digitsAt(std::size_t from) const {
        constexpr std::size_t kEnough = 40;
        const std::string_view ahead = text_.substr(std::min(from, text_.size()), kEnough);
        return ahead.substr(0, ahead.find_first_not_of(kDigits));
    }

    static bool hasInnerCapital(std::string_view word) {
        return word.size() > 1 && lowerCase(word.substr(1)) != word.substr(1);
    }

    bool followsBlank() const {
        return text_.substr(end_, at_ - end_).find_first_of(kWhiteSpace) != kNowhere;
    }

    /// Such as "flips", which happens to spell a page.
    bool isPlainWord() const {
        return repeats_ == 0 && at_ > end_ && text_[end_] != '?' && followsBlank() &&
               !hasInnerCapital(digitsAt(at_));
    }

    bool readNextPage() {
        constexpr std::size_t kLongerThanWords = 16;
        const bool isSetApart = followsBlank() || (digitsAt(at_).empty() && text_[at_] != '%');
        const std::string_view word = digitsAt(digitsAt(at_).empty() ? at_ + 1 : at_);
        const bool mayBeProse = isSetApart && repeats_ == 0 &&
                                (word.size() < kLongerThanWords || !hasInnerCapital(word));
        try {
            readPage();
            return true;
        } catch (const Damage&) {
            if (!mayBeProse) {
                throw;
            }
            return false;
        }
    }

    [[noreturn]] void failAsDamaged(std::string_view fault) const {
        fail(numberAt_, fmt::format("the fumen is damaged here: on page {}, {}; copy it again",
                                    pages_.size() + 1, fault));
    }

    void readVersion() {
        const std::string_view version = text_.substr(at_ + 1, kMarkerName - 1);
        if (version != "115" && version != "110") {
            fail(at_, fmt::format("this is a fumen of version {}; versions 115 and 110 can be read",
                                  version));
        }
        layout_.height = version == "115" ? kHeight : kOldHeight;
        at_ += kMarkerName;
        takeCharacter(text_, at_);
    }

    bool hasDigit() {
        for (std::size_t next = at_; at_ < text_.size(); at_ = next) {
            const char character = takeCharacter(text_, next);
            if (!isAmong(character, kSpacing)) {
                return !isAmong(character, kClosers);
            }
        }
        return false;
    }

    int readNumber(int digits) {
        int number = 0;
        for (int place = 0; place < digits; ++place) {
            const std::size_t lastEnd = at_;
            if (!hasDigit()) {
                fail(lastEnd, fmt::format("the fumen is cut off here, in page {}; copy all of it",
                                          pages_.size() + 1));
            }
            const std::size_t start = at_;
            numberAt_ = place == 0 ? start : numberAt_;
            const std::size_t digit = kDigits.find(takeCharacter(text_, at_));
            if (digit == kNowhere) {
                fail(start, fmt::format("'{}' cannot be part of a fumen, which has only letters, "
                                        "digits, '+', '/' and '?'",
                                        characterAt(text_, start)));
            }
            number += static_cast<int>(digit << (6U * static_cast<unsigned>(place)));
        }
        return number;
    }

    void readField() {
        if (repeats_ > 0) {
            --repeats_;
            return;
        }
        const int cells = layout_.cells();
        for (int index = 0; index < cells;) {
            const int run = readNumber(kRunDigits);
            const int length = run % cells + 1;
            const int change = run / cells - kNoChange;
            if (index + length > cells) {
                failAsDamaged("the field has too many cells");
            }
            if (length == cells && change == 0) {
                repeats_ = readNumber(1);
            }
            for (const int end = index + length; index < end; ++index) {
                Mino& cell = field_.at(layout_.cellAt(index));
                const int code = static_cast<int>(cell) + change;
                if (code < 0 || code > static_cast<int>(Mino::Grey)) {
                    failAsDamaged("a cell has no known colour");
                }
                cell = static_cast<Mino>(code);
            }
        }
    }

    std::string readComment() {
        const auto length = static_cast<std::size_t>(readNumber(kLengthDigits));
        std::string text;
        while (text.size() < length) {
            int group = readNumber(kGroupDigits);
            for (int place = 0; place < kGroupCharacters; ++place, group /= kCharacterBase) {
                text += static_cast<char>(' ' + group % kCharacterBase);
            }
        }
        return unescaped(text.substr(0, length));
    }

    void readPage() {
        readField();
        int action = readNumber(kActionDigits);
        const auto take = [&](int count) { return std::exchange(action, action / count) % count; };
        const auto type = static_cast<Mino>(take(kTypes));
        const blocks::Orientation rotation = kRotations[take(kRotations.size())];
        const Point position = layout_.cellAt(take(layout_.cells()));
        const auto flags = static_cast<unsigned>(action);
        if (flags > AllFlags) {
            failAsDamaged("the flags have no meaning");
        }
        Page page{.field = field_,
                  .lock = (flags & NoLock) == 0,
                  .mirror = (flags & Mirror) != 0,
                  .rise = (flags & Rise) != 0};
        if (type != Mino::Empty) {
            page.piece = Piece{type, rotation, position + centreOffset(type, rotation)};
            if (page.lock && !page.piece->isInField()) {
                failAsDamaged("the piece locks outside the field");
            }
        }
        if ((flags & Comment) != 0) {
            page.comment = readComment();
            carried_.store(page.comment);
        } else {
            page.comment = carried_.shown();
        }
        carried_.endPage(page);
        field_ = fieldAfter(page);
        for (int y = layout_.height; y < kHeight; ++y) {
            field_.row(y) = {};
        }
        pages_.push_back(std::move(page));
    }

    std::string_view text_;
    std::size_t at_;
    std::size_t end_ = 0;
    std::size_t numberAt_;
    Layout layout_;
    Field field_;
    int repeats_ = 0;
    CarriedComment carried_;
    Pages pages_;
};

/// As in solution-finder's files, '#' starts a comment at the start of a word; but "#2" is a
/// number.
bool endsInComment(std::string_view before, bool startsInComment) {
    const std::size_t lineEnd = before.rfind('\n');
    const auto opensComment = [](std::string_view word) {
        return word.starts_with('#') && !parseWhole(word.substr(1, 1));
    };
    return (startsInComment && lineEnd == kNowhere) ||
           std::ranges::any_of(splitWords(before.substr(lineEnd + 1)), opensComment);
}

struct Marker {
    std::size_t at = 0;
    std::size_t next = 0;  ///< The one after it, or npos.
    bool commentedOut = false;
};

/// Those in comments count only if there are no others.
std::vector<Marker> markersIn(std::string_view text, Notes& notes) {
    std::vector<Marker> markers;
    for (Marker last{0, findMarker(text)}; last.next != kNowhere; markers.push_back(last)) {
        last = {last.next, findMarker(text, last.next + 1),
                endsInComment(text.substr(last.at, last.next - last.at), last.commentedOut)};
    }
    if (!std::ranges::all_of(markers, &Marker::commentedOut) &&
        std::erase_if(markers, [](const Marker& marker) { return marker.commentedOut; }) > 0) {
        notes.emplace_back("A fumen after a '#' was passed over, as a comment.");
    }
    return markers;
}

/// What touches a fumen is the rest of its link.
bool holdsWords(std::string_view gap, bool afterFumen, bool beforeFumen) {
    gap.remove_prefix(afterFumen ? std::min(gap.find_first_of(kWhiteSpace), gap.size()) : 0);
    return !trim(beforeFumen ? gap.substr(0, gap.find_last_of(kWhiteSpace) + 1) : gap).empty();
}

}  // namespace

std::size_t findMarker(std::string_view text, std::size_t from) {
    for (std::size_t at = text.find_first_of("vmdVMD", from);
         at != kNowhere && at + kMarkerName < text.size();
         at = text.find_first_of("vmdVMD", at + 1)) {
        std::size_t sign = at + kMarkerName;
        const std::string_view version = text.substr(at + 1, kMarkerName - 1);
        if (version.find_first_not_of("0123456789") == kNowhere &&
            takeCharacter(text, sign) == '@') {
            return at;
        }
    }
    return kNowhere;
}

Pages decode(std::string_view text, const Place& origin) {
    const std::size_t marker = findMarker(text);
    if (marker == kNowhere) {
        throw InputError(origin, "this is not a fumen, which starts with v115@ or v110@");
    }
    return Decoder(text, marker).read(origin);
}

Pages decodeAll(std::string_view text, const std::string& source, Notes& notes) {
    Pages pages;
    const std::vector<Marker> markers = markersIn(text, notes);
    std::size_t end = 0;
    bool passedOver = false;
    for (const Marker& marker : markers) {
        passedOver = passedOver || holdsWords(text.substr(end, marker.at - end), end > 0, true);
        Decoder decoder(text.substr(0, marker.next), marker.at);
        const Pages found = decoder.read({source});
        end = decoder.end();
        pages.insert(pages.end(), found.begin(), found.end());
        if (pages.size() > kMaxPages) {
            throw InputError({source}, fmt::format("these fumens have over {} pages", kMaxPages));
        }
    }
    if (markers.empty()) {
        return decode(text, {source});
    }
    if (markers.size() > 1) {
        notes.push_back(fmt::format("The pages of {} fumens were joined.", markers.size()));
    }
    if (passedOver || holdsWords(text.substr(end), true, false)) {
        notes.emplace_back("The text around the fumen was passed over.");
    }
    return pages;
}

}  // namespace minolab::io::fumen
