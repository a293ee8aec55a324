// One rule of the game, or one trait of the player, as a number that a sweep can turn.
#pragma once

#include "search/playtest/trial.hpp"

namespace minolab::playtest {

class Subject;

struct Span {
    double from = 0;
    double to = 0;

    bool operator==(const Span&) const = default;
};

/// A number is its own position. A flag or a choice goes by the place of its option, and a table
/// by the factor that all its values are multiplied by.
class Dial {
public:
    /// Throws `InputError` for a key that is unknown, is text, or has no effect on this trial.
    Dial(Trial trial, std::string_view key, const Place& place = {});
    Dial(const Subject& subject, std::string_view key, const Place& place = {});

    const RuleInfo& rule() const { return *rule_; }
    bool belongsToPlayer() const { return rule_->section == "player"; }
    bool hasOptions() const;
    bool scalesTable() const;
    /// Its positions are whole numbers.
    bool isWhole() const { return rule_->type == RuleType::Whole && !scalesTable(); }

    double position() const { return positionOf(value_); }
    double positionIn(const Trial& trial) const;
    RuleValue valueIn(const Trial& trial) const;
    double positionOf(const RuleValue& value) const;
    Span limits() const;
    /// A stretch around the present position that is worth a look.
    Span neighbourhood() const;
    /// The nearest position that exists and is short to write.
    double snapped(double position) const;
    /// Evenly over the span, without repeats. Every option, if the rule has options.
    std::vector<double> positions(Span span, int count) const;

    RuleValue valueAt(double position) const;
    /// "350 ms", "Shuffled bags", "× 0.5"
    std::string textAt(double position) const;
    /// A number or an option's key. Throws `InputError` for any other text, or one out of range.
    double parse(std::string_view text, const Place& place) const;
    /// Throws `InputError` if the other rules do not allow that value.
    Trial trialAt(double position) const;
    /// The same, for either game.
    Subject subjectAt(double position) const;

private:
    std::shared_ptr<const Subject> subject_;
    const RuleInfo* rule_ = nullptr;
    RuleValue value_;
};

/// All that a `Dial` can turn in this trial: the game's rules, then the player's traits.
std::vector<const RuleInfo*> dialsOf(const Trial& trial);
/// Those of them that most often decide how hard a game is. Never empty.
std::vector<const RuleInfo*> usualDialsOf(const Trial& trial);

/// "Levels: Every". Many labels say little without their section's.
std::string fullLabelOf(const RuleInfo& rule);

}  // namespace minolab::playtest
