// One line of a list of inputs or edits, taken word by word.
#pragma once

#include "base/diagnostic.hpp"

namespace minolab::io {

class Words {
public:
    /// `place` is that of the line's first character. The line outlives the reader.
    Words(std::string_view line, Place place);

    bool atEnd() const { return next_ == words_.size(); }
    /// Takes the next word if it is this one, in either letter case.
    bool accept(std::string_view word);
    /// These throw if the word is missing or wrong; `what` names it, as in "the count".
    std::string_view take(std::string_view what);
    int takeWhole(std::string_view what, int min, int max);
    void expectEnd();
    /// Throws, at the word last taken.
    [[noreturn]] void reject(std::string_view what, std::string_view allowed) const;

private:
    Place placeOf(std::string_view word) const;

    std::string_view line_;
    Place place_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

}  // namespace minolab::io
