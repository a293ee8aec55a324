// What a tester sends back from a web page, as a file or as pasted text. docs/people.md gives the
// format.
#pragma once

#include "io/documents/content.hpp"

namespace minolab::io {

inline constexpr int kBestRating = 5;

enum class SentEnding {
    Finished,    ///< The rules ended it, won or lost.
    GaveUp,      ///< The tester restarted it, or went on to something else.
    Interrupted  ///< The page was closed, or the games were sent while it was paused.
};

struct SentGame {
    /// Played again from its inputs. Its title is the level's or the preset's.
    AnyReplay replay;
    std::string variant;  ///< Its name; empty but in a blind test.
    int level = 0;        ///< Its place in a pack, from 1; 0 if the page held no pack.
    SentEnding ending = SentEnding::Finished;
    /// Milliseconds from 1970, by the tester's clock. With `SentGames::tester` it identifies the
    /// game: an interrupted game may come again in a later message, longer.
    std::int64_t started = 0;
    std::string controls;  ///< What was used most: "keyboard", "gamepad", "touch" or "mouse".
};

struct SentVariant {
    std::string name;
    std::string shownAs;  ///< The letter by which this tester, and their comment, knows it.
};

/// One message. Each holds all that its tester has played on that page so far.
struct SentGames {
    std::string title;          ///< The page's.
    std::string tester;         ///< A random code that the browser keeps for this page.
    std::int64_t sent = 0;      ///< As `SentGame::started`. The latest message has the last word.
    std::string name;           ///< May be empty, and need not be unique.
    std::optional<int> rating;  ///< From 1 to `kBestRating`.
    std::string comment;
    std::vector<SentVariant> variants;  ///< Empty but in a blind test.
    /// The name of the variant that felt better, or "" for no difference; nothing if not answered.
    std::optional<std::string> preferred;
    std::vector<SentGame> games;  ///< In the order played.
};

struct SentMessages {
    std::vector<SentGames> messages;
    Diagnostics passedOver;  ///< Damaged messages, and games that no longer play as recorded.
};

bool looksLikeSentGames(std::string_view text);
/// Reads each message in the text, which may be a whole e-mail, quoted and wrapped anew. Throws
/// `InputError` if none can be read.
SentMessages readSentGames(std::string_view text, const std::string& source);

}  // namespace minolab::io
