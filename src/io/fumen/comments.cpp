#include "io/fumen/comments.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "io/text/encoding.hpp"

namespace minolab::io::fumen {
namespace {

std::string escapedUnit(char16_t unit) {
    constexpr std::u16string_view kPlain =
        u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@*_+-./";
    if (kPlain.find(unit) != std::u16string_view::npos) {
        return {static_cast<char>(unit)};
    }
    const auto code = static_cast<unsigned>(unit);
    return code < 0x100 ? fmt::format("%{:02X}", code) : fmt::format("%u{:04X}", code);
}

/// Takes `prefix` and `count` hex digits from the front of `text`, if they are there.
std::optional<char16_t> takeEscape(std::string_view& text, std::string_view prefix,
                                   std::size_t count) {
    if (!text.starts_with(prefix) || text.size() < prefix.size() + count) {
        return std::nullopt;
    }
    const char* const end = text.data() + prefix.size() + count;
    unsigned code = 0;
    if (std::from_chars(end - count, end, code, 16).ptr != end) {
        return std::nullopt;
    }
    text.remove_prefix(prefix.size() + count);
    return static_cast<char16_t>(code);
}

std::string withoutWhiteSpace(std::string_view text) {
    std::u16string units = toUtf16(text);
    std::erase_if(units, [](char16_t unit) {
        return std::u16string_view(u" \t\n\v\f\r\u00A0\u3000").find(unit) !=
               std::u16string_view::npos;
    });
    return toUtf8(units);
}

/// Takes "[T]" or "[]" from the front of `text`.
std::optional<std::string> takeSlot(std::string_view& text, char open, char close) {
    const std::size_t end = text.find(close);
    if (!text.starts_with(open) || end > 2) {
        return std::nullopt;
    }
    const std::string letter(text.substr(1, end - 1));
    text.remove_prefix(end + 1);
    return letter.find_first_not_of("ILOZTJSiloztjs") == std::string::npos ? std::optional(letter)
                                                                           : std::nullopt;
}

std::string drawFrom(Quiz& quiz) {
    std::size_t length = quiz.queue.empty() ? 0 : 1;
    while (length < quiz.queue.size() &&
           (static_cast<unsigned char>(quiz.queue[length]) >> 6U) == 2) {
        ++length;
    }
    std::string drawn = quiz.queue.substr(0, length);
    quiz.queue.erase(0, length);
    return drawn;
}

}  // namespace

std::string escaped(std::string_view comment) {
    std::string text;
    for (const char16_t unit : toUtf16(comment)) {
        text += escapedUnit(unit);
    }
    return text;
}

std::string unescaped(std::string_view text) {
    std::u16string units;
    while (!text.empty()) {
        if (const auto wide = takeEscape(text, "%u", 4)) {
            units += *wide;
        } else if (const auto narrow = takeEscape(text, "%", 2)) {
            units += *narrow;
        } else {
            units += static_cast<char16_t>(text.front());
            text.remove_prefix(1);
        }
    }
    return toUtf8(units);
}

std::string fittingPart(std::string_view comment) {
    std::u16string units = toUtf16(comment);
    std::size_t kept = 0;
    for (std::size_t length = 0; kept < units.size(); ++kept) {
        length += escapedUnit(units[kept]).size();
        if (length > kMaxCommentLength) {
            const bool splitsPair = units[kept] >= 0xDC00 && units[kept] <= 0xDFFF;
            kept -= splitsPair ? 1 : 0;
            break;
        }
    }
    units.resize(kept);
    return toUtf8(units);
}

std::optional<Quiz> parseQuiz(std::string_view comment) {
    constexpr std::string_view kMark = "#Q=";
    if (!comment.starts_with(kMark)) {
        return std::nullopt;
    }
    const std::size_t end = comment.find(';');
    const std::string head = withoutWhiteSpace(comment.substr(0, end));
    std::string_view rest = std::string_view(head).substr(kMark.size());
    const auto held = takeSlot(rest, '[', ']');
    const auto current = takeSlot(rest, '(', ')');
    if (!held || !current) {
        return std::nullopt;
    }
    Quiz quiz{*held, *current, std::string(rest)};
    if (end != std::string_view::npos) {
        quiz.tail = comment.substr(end + 1);
    }
    return quiz;
}

std::string toText(const Quiz& quiz) {
    return fmt::format("#Q=[{}]({}){}{}", quiz.held, quiz.current, quiz.queue,
                       quiz.tail ? ";" + *quiz.tail : "");
}

std::string CarriedComment::shown() {
    settle();
    return quiz_ ? toText(*quiz_) : comment_;
}

void CarriedComment::store(const std::string& comment) {
    comment_ = comment;
    quiz_ = parseQuiz(comment);
    if (quiz_ && quiz_->tail) {
        quiz_->tail = withoutWhiteSpace(*quiz_->tail);
    }
}

void CarriedComment::endPage(const Page& page) {
    if (!page.lock || !page.piece) {
        return;
    }
    const std::string placed{letterOf(page.piece->type)};
    settle();
    if (!quiz_) {
        return;
    }
    Quiz& quiz = *quiz_;
    if (placed == quiz.current) {
        quiz.current = drawFrom(quiz);
    } else if (placed == quiz.held) {
        quiz.held = std::exchange(quiz.current, drawFrom(quiz));
    } else if (quiz.held.empty() && quiz.queue.starts_with(placed)) {
        drawFrom(quiz);
        quiz.held = std::exchange(quiz.current, drawFrom(quiz));
    }
}

void CarriedComment::settle() {
    while (quiz_ && quiz_->current.empty()) {
        if (!quiz_->held.empty()) {
            quiz_->current = std::exchange(quiz_->held, "");
        } else if (!quiz_->queue.empty()) {
            quiz_->current = drawFrom(*quiz_);
        } else {
            store(quiz_->tail.value_or(""));
        }
    }
}

}  // namespace minolab::io::fumen
