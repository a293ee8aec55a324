#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/comments.hpp"
#include "io/fumen/layout.hpp"

namespace minolab::io::fumen {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kMarkerName = 4;  // "v115"
constexpr int kOldHeight = 21;
constexpr std::string_view kSpacing = "? \t\r\n";
/// The end of a URL's parameter, or of the quotes or brackets around a link.
constexpr std::string_view kClosers = "&\"'`)]>";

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
        const bool startsCharacter = (static_cast<unsigned char>(byte) >> 6U) != 2;
        place.column = byte == '\n' ? 1 : place.column + (startsCharacter ? 1 : 0);
    }
    return place;
}

class Decoder {
public:
    /// Reads from `marker` to the end of `text`; what comes before only counts toward places.
    Decoder(std::string_view text, std::size_t marker, Place origin)
        : text_(text), origin_(std::move(origin)), at_(marker), numberAt_(marker) {}

    Pages read() {
        readVersion();
        do {
            if (pages_.size() == kMaxPages) {
                fail(at_, fmt::format("a fumen can have up to {} pages", kMaxPages));
            }
            readPage();
        } while (hasDigit());
        return std::move(pages_);
    }

private:
    [[noreturn]] void fail(std::size_t at, std::string message) const {
        throw InputError(placeAfter(text_.substr(0, at), origin_), std::move(message));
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
    Place origin_;
    std::size_t at_;
    std::size_t numberAt_;
    Layout layout_;
    Field field_;
    int repeats_ = 0;
    CarriedComment carried_;
    Pages pages_;
};

/// The end of the word that starts at `marker`. A '?' before a line break joins two lines.
std::size_t endOfWord(std::string_view text, std::size_t marker) {
    std::size_t end = std::min(text.find_first_of(" \t\r\n,", marker), text.size());
    while (text[end - 1] == '?' && end < text.size() && isAmong(text[end], "\r\n")) {
        end = std::min(text.find_first_of(" \t\r\n,", text.find_first_not_of("\r\n", end)),
                       text.size());
    }
    return end;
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
    return Decoder(text, marker, origin).read();
}

Pages decodeAll(std::string_view text, const std::string& source, Notes& notes) {
    Pages pages;
    int fumens = 0;
    int followedByText = 0;
    for (std::size_t marker = findMarker(text); marker != kNowhere; ++fumens) {
        const std::size_t next = findMarker(text, marker + 1);
        const std::string_view upToNext = text.substr(0, next);
        Pages found;
        try {
            found = Decoder(upToNext, marker, {source}).read();
        } catch (const InputError& whole) {
            // White space may lie inside a fumen, or part it from the words that follow.
            try {
                found =
                    Decoder(text.substr(0, endOfWord(upToNext, marker)), marker, {source}).read();
            } catch (const InputError&) {
                throw whole;
            }
            ++followedByText;
        }
        pages.insert(pages.end(), found.begin(), found.end());
        if (pages.size() > kMaxPages) {
            throw InputError({source}, fmt::format("these fumens have over {} pages", kMaxPages));
        }
        marker = next;
    }
    if (fumens > 1) {
        notes.push_back(fmt::format("The pages of {} fumens were joined.", fumens));
    } else if (followedByText > 0) {
        notes.emplace_back("The text after the fumen's first blank was passed over.");
    }
    return fumens > 0 ? pages : decode(text, {source});
}

}  // namespace minolab::io::fumen
