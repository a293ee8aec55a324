// The arguments that every kind of play-test shares.
#pragma once

#include "base/stopwatch.hpp"
#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "lab/report/exports.hpp"
#include "lab/subjects.hpp"

namespace minolab::cli {

inline constexpr const char* kPresetHelp = "The name of a shipped or user preset, or a file";

/// --metric, --export and --json.
struct LabOutput {
    std::string metric;
    std::vector<OutputFile> exports;
    bool json = false;
    Stopwatch clock;

    void add(Command& command);
    /// Call before the work, so that a slip in a file's name does not cost a long run.
    void check() const;
    /// The one that --metric names, or else `usual`. Throws `InputError`.
    playtest::Metric metricFor(const playtest::Setup& setup, playtest::Metric usual) const;
    /// Writes the exports, and then prints.
    void deliver(const lab::Answer& answer) const;
};

struct LabOptions {
    Setup setup;
    std::string player;  ///< Empty for the usual one.
    std::string botCommand;
    int games = 0;  ///< 0 for the usual number.
    std::optional<Seed> firstSeed;
    std::string part;
    int threads = kAllCores;
    playtest::Cap cap{.pieces = 0};
    std::string droughtPiece;
    bool anyDeal = false;
    bool seeksGoals = false;
    LabOutput output;

    /// All but PRESET.
    void add(Command& command);

    /// These throw `InputError`.
    playtest::NamedSubject subject(playtest::StudyKind kind = playtest::StudyKind::Measure) const;
    playtest::Subject subjectOf(const io::AnyDocument& loaded, playtest::StudyKind kind) const;
    playtest::Seeds seeds(playtest::StudyKind kind, const playtest::Subject& played) const;
    /// With every change applied that is not to the player.
    io::AnyDocument document() const;
    Setup rulesOnly() const;
    /// The preset's name, with the changes to it.
    std::string label() const;
    bool choosesPlayer() const;

    /// Plays the study and delivers its answer. Ctrl+C delivers the games so far, and then ends.
    void runAndDeliver(playtest::Study study, const playtest::Subject& played) const;
};

}  // namespace minolab::cli
