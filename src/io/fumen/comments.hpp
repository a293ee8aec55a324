// Comments: how they are escaped, and how they and quizzes carry from page to page.
#pragma once

#include "io/fumen/page.hpp"

namespace minolab::io::fumen {

/// In escaped characters.
inline constexpr std::size_t kMaxCommentLength = 4095;

/// The whole comment, however long.
std::string escaped(std::string_view comment);
std::string unescaped(std::string_view text);
/// As much of the comment as a page holds, in whole characters.
std::string fittingPart(std::string_view comment);

/// "#Q=[H](C)QUEUE;TAIL". The held and the current piece are a letter each, or empty.
struct Quiz {
    std::string held;
    std::string current;
    std::string queue;
    std::optional<std::string> tail;
};

/// Keeps the white space of the tail.
std::optional<Quiz> parseQuiz(std::string_view comment);
std::string toText(const Quiz& quiz);

/// What a page shows when it stores no comment of its own.
class CarriedComment {
public:
    std::string shown();
    void store(const std::string& comment);
    void endPage(const Page& page);

private:
    void settle();

    std::string comment_;
    std::optional<Quiz> quiz_;
};

}  // namespace minolab::io::fumen
