// A trial of either game: all that studies, sweeps and tunings need to know of it.
#pragma once

#include <variant>

#include "fruit/game.hpp"
#include "search/fruit/player.hpp"
#include "search/playtest/batch.hpp"
#include "search/playtest/results.hpp"

namespace minolab::playtest {

/// A `Trial` of Fruit Box.
struct FruitTrial {
    std::shared_ptr<const fruit::Rules> rules;
    fruit::Start start;
    fruit::Profile player;
    Cap cap;
    std::optional<Seed> fixedDeal;

    Seed dealSeed(std::uint64_t gameSeed) const { return fixedDeal.value_or(Seed{gameSeed}); }
};

Hash fingerprint(const FruitTrial& trial, std::string_view leftOut = {});
Setup setupOf(const FruitTrial& trial, std::string preset);
void setPlayer(Setup& setup, const fruit::Profile& player);
Rows play(const FruitTrial& trial, Seeds seeds, const Crew& crew = {},
          const RowListener& listener = {});
Recording<fruit::Game> record(const FruitTrial& trial, std::uint64_t seed,
                              const Progress* progress = nullptr);

using AnyRecording = std::variant<Recording<blocks::Game>, Recording<fruit::Game>>;

/// Plays a recorded game again, and measures it just as a bot's is. One that stops before the game
/// has ended is a row with no ending.
GameRow rowOf(const AnyRecording& recording);

class Subject {
public:
    using AnyTrial = std::variant<Trial, FruitTrial>;

    explicit Subject(AnyTrial trial) : trial_(std::move(trial)) {}

    const AnyTrial& trial() const { return trial_; }
    /// Null for Fruit Box.
    const Trial* blocksTrial() const { return std::get_if<Trial>(&trial_); }
    std::string playerName() const;
    bool placesAtOnce() const;
    Setup setup(std::string preset) const;
    Hash fingerprint(std::string_view leftOut = {}) const;

    /// The game's rules, then the player's traits.
    std::vector<const RuleInfo*> rules() const;
    /// Null if there is no such rule or trait.
    const RuleInfo* findRule(std::string_view key) const;
    /// Those that a `Dial` can turn.
    std::vector<const RuleInfo*> dials() const;
    /// Those of them that most often decide how hard a game is. Never empty.
    std::vector<const RuleInfo*> usualDials() const;
    /// `rule` has the key of one of `rules`.
    RuleValue valueOf(const RuleInfo& rule) const;
    /// Throws `InputError` if the other rules do not allow that value.
    Subject with(const RuleInfo& rule, const RuleValue& value) const;
    Subject withCap(Cap cap) const;

    Rows play(Seeds seeds, const Crew& crew = {}, const RowListener& listener = {}) const;
    AnyRecording record(std::uint64_t seed, const Progress* progress = nullptr) const;

private:
    AnyTrial trial_;
};

}  // namespace minolab::playtest
