// The arguments that every kind of play-test shares.
#pragma once

#include "cli/setup.hpp"
#include "search/playtest/batch.hpp"
#include "search/playtest/metric.hpp"

namespace minolab::cli {

/// --export and --json.
struct LabOutput {
    std::vector<std::string> exports;
    bool json = false;

    void add(Command& command);
    /// Call before the work, so that a slip in a file's name does not cost a long run.
    void check() const;
    void write(const std::function<std::string()>& asCsv,
               const std::function<std::string()>& asJson) const;
};

struct LabOptions {
    Setup setup;
    std::string player = "casual";
    int games = playtest::Seeds{}.count;
    std::optional<Seed> firstSeed;
    int threads = kAllCores;
    playtest::Cap cap;
    std::string droughtPiece;
    bool anyDeal = false;
    LabOutput output;

    /// All but PRESET.
    void add(Command& command);

    /// These throw `InputError`.
    playtest::Trial trial() const;
    playtest::Seeds seeds() const;
    /// With every change applied that is not to the player.
    io::BlocksDocument document() const;
    /// The preset's name, with the changes to it.
    std::string label() const;
};

playtest::Metric parseMetric(const std::string& key);

}  // namespace minolab::cli
