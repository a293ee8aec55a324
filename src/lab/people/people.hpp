// The games that people played: replays, and what testers sent back from a web page.
#pragma once

#include "base/progress.hpp"
#include "io/disk/files.hpp"
#include "io/page/sent_games.hpp"
#include "lab/subjects.hpp"

namespace minolab::lab {

inline constexpr std::size_t kMaxPeopleFiles = 20'000;

struct Person {
    std::string name;  ///< No two have the same.
    std::optional<int> rating;
    std::string comment;
    std::optional<std::string> preferred;   ///< A variant, or "" for no difference.
    std::vector<io::SentVariant> variants;  ///< As this person knew them.
};

struct PlayedGame {
    playtest::AnyRecording recording;
    playtest::GameRow row;  ///< From playing its inputs again.
    int person = 0;
    std::string title;
    std::string variant;  ///< Empty but in a blind test.
    int level = 0;        ///< From 1 in a pack.
    bool gaveUp = false;
};

struct People {
    std::string title;
    std::vector<Person> persons;
    std::vector<PlayedGame> games;
    int duplicates = 0;
    Diagnostics passedOver;
    std::string remark;  ///< For the head of their report.
};

/// Reads files, and folders with all that is in them. The replays in one folder are one person's.
/// Only the games of `rules` count; without it, those of the rules that were played most.
/// Throws `InputError` only for more than `kMaxPeopleFiles`.
People readPeople(std::span<const io::Path> paths, const std::optional<io::Content>& rules = {},
                  Progress* progress = nullptr);

/// A bot, at the rules and start that the game was played under.
playtest::Subject subjectOf(const playtest::AnyRecording& recording,
                            const Conditions& conditions = {});

}  // namespace minolab::lab
