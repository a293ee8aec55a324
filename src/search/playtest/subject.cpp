#include "search/playtest/subject.hpp"

#include <fmt/format.h>

#include <bit>

namespace minolab::playtest {
namespace {

template <class AnyTrial>
using GameOfTrial = std::conditional_t<std::is_same_v<std::remove_cvref_t<AnyTrial>, Trial>,
                                       blocks::Game, fruit::Game>;

const RuleTable<bots::Profile>& traitTableOf(const Trial& /*trial*/) {
    return bots::skillTable();
}

const RuleTable<fruit::Profile>& traitTableOf(const FruitTrial& /*trial*/) {
    return fruit::skillTable();
}

/// Calls `visit(rule, values)` for each rule of the game, and then each trait of the player.
template <class Visit>
void forEachRuleOf(const Subject::AnyTrial& any, Visit visit) {
    std::visit(
        [&](const auto& trial) {
            for (const auto& rule :
                 GameOfTrial<decltype(trial)>::ruleTable(trial.rules->settings())) {
                visit(rule, trial.rules->settings());
            }
            for (const auto& trait : traitTableOf(trial)) {
                visit(trait, trial.player);
            }
        },
        any);
}

template <class AnyTrial>
AnyTrial withValue(AnyTrial trial, const std::string& key, const RuleValue& value) {
    using G = GameOfTrial<AnyTrial>;
    if (const auto* trait = findRule(traitTableOf(trial), key)) {
        trait->set(trial.player, value);
        return trial;
    }
    typename G::Spec spec = trial.rules->spec;
    findRule(G::ruleTable(spec.settings), key)->set(spec.settings, value);
    trial.rules = G::compile(spec).orThrow();
    G::fit(*trial.rules, trial.start);
    if (Diagnostics faults = G::check(*trial.rules, trial.start); hasErrors(faults)) {
        throw InputError(std::move(faults));
    }
    return trial;
}

}  // namespace

Hash fingerprint(const FruitTrial& trial, std::string_view leftOut) {
    Hasher hasher;
    // A rule at its default is left out, so that one added later changes no fingerprint.
    forEachRuleOf(trial, [&]<class Values>(const Rule<Values>& rule, const Values& values) {
        if (!isLeftOut(rule, leftOut) && rule.get(values) != rule.get(Values{})) {
            hasher.addText(fmt::format("{}={};", rule.key(), toText(rule.get(values))));
        }
    });
    if (trial.start.board) {
        for (const std::string& row : toRows(*trial.start.board)) {
            hasher.addText(row);
        }
    }
    hasher.addText(trial.player.name);
    hasher.add(std::bit_cast<std::uint64_t>(trial.cap.seconds), trial.cap.pieces,
               trial.fixedDeal.has_value(), trial.dealSeed(0));
    return hasher.result();
}

Setup setupOf(const FruitTrial& trial, std::string preset) {
    Setup setup{
        .preset = std::move(preset),
        .cap = trial.cap,
        .fingerprint = fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint(trial))),
        .hasGoal = trial.rules->settings().goal != fruit::GoalRules{},
        .hasOneDeal = trial.fixedDeal.has_value()};
    setPlayer(setup, trial.player);
    return setup;
}

void setPlayer(Setup& setup, const fruit::Profile& player) {
    setup.player = {.name = player.name, .label = player.label};
    setup.fruitTraits = std::vector<Trait>();
    for (const Rule<fruit::Profile>& trait : fruit::skillTable()) {
        setup.fruitTraits->emplace_back(trait.name, trait.get(player));
    }
}

std::string Subject::playerName() const {
    return std::visit([](const auto& trial) { return std::string(trial.player.name); }, trial_);
}

bool Subject::placesAtOnce() const {
    return blocksTrial() != nullptr && blocksTrial()->player.placesAtOnce;
}

Setup Subject::setup(std::string preset) const {
    return std::visit([&](const auto& trial) { return setupOf(trial, std::move(preset)); }, trial_);
}

Hash Subject::fingerprint(std::string_view leftOut) const {
    return std::visit([&](const auto& trial) { return playtest::fingerprint(trial, leftOut); },
                      trial_);
}

std::vector<const RuleInfo*> Subject::rules() const {
    std::vector<const RuleInfo*> all;
    forEachRuleOf(trial_, [&](const RuleInfo& rule, const auto&) { all.push_back(&rule); });
    return all;
}

const RuleInfo* Subject::findRule(std::string_view key) const {
    const std::vector<const RuleInfo*> all = rules();
    const auto found = std::ranges::find(all, key, &RuleInfo::key);
    return found != all.end() ? *found : nullptr;
}

std::vector<const RuleInfo*> Subject::dials() const {
    std::vector<const RuleInfo*> all;
    forEachRuleOf(trial_, [&](const auto& rule, const auto& values) {
        if (rule.type != RuleType::Text && rule.applies(values)) {
            all.push_back(&rule);
        }
    });
    return all;
}

std::vector<const RuleInfo*> Subject::usualDials() const {
    std::vector<std::string_view> keys = {"time.seconds", "digits.target", "digits.highest",
                                          "board.height", "board.width",   "garbage.interval"};
    if (!placesAtOnce()) {
        keys.insert(keys.begin(),
                    {"gravity.interval_ms", "gravity.frames_table", "gravity.speed_table",
                     "level.every", "level.start", "gravity.factor", "lock.delay"});
    }
    const std::vector<const RuleInfo*> all = dials();
    std::vector<const RuleInfo*> usual;
    for (const std::string_view key : keys) {
        if (const auto found = std::ranges::find(all, key, &RuleInfo::key); found != all.end()) {
            usual.push_back(*found);
        }
    }
    return usual;
}

RuleValue Subject::valueOf(const RuleInfo& rule) const {
    RuleValue value;
    forEachRuleOf(trial_, [&](const auto& each, const auto& values) {
        if (each.name == rule.name && each.section == rule.section) {
            value = each.get(values);
        }
    });
    return value;
}

Subject Subject::with(const RuleInfo& rule, const RuleValue& value) const {
    return std::visit(
        [&](const auto& trial) { return Subject(withValue(trial, rule.key(), value)); }, trial_);
}

Subject Subject::withCap(Cap cap) const {
    Subject capped = *this;
    std::visit([&](auto& trial) { trial.cap = cap; }, capped.trial_);
    return capped;
}

Rows Subject::play(Seeds seeds, const Crew& crew, const RowListener& listener) const {
    return std::visit(
        [&](const auto& trial) { return playtest::play(trial, seeds, crew, listener); }, trial_);
}

AnyRecording Subject::record(std::uint64_t seed, const Progress* progress) const {
    return std::visit(
        [&](const auto& trial) { return AnyRecording(playtest::record(trial, seed, progress)); },
        trial_);
}

}  // namespace minolab::playtest
