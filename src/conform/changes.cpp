#include "conform/changes.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "io/documents/games/blocks.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"

namespace minolab::conform {
namespace {

using blocks::Settings;
using blocks::Spec;

/// A setter for one part of a rule's list or table.
template <class Whole, class Edit>
auto editOf(const Rule<Settings>& rule, Edit edit) {
    return [&rule, edit](Spec& spec, double number) {
        RuleValue value = rule.get(spec.settings);
        edit(std::get<Whole>(value), number);
        rule.set(spec.settings, value);
    };
}

void addRows(const Rule<Settings>& rule, const Steps& steps, std::vector<Quantity>& quantities) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const bool isWhole =
            rule.type != RuleType::Number && steps[i].value == std::trunc(steps[i].value);
        quantities.push_back(
            {fmt::format("{} from {} {}", rule.key(), rule.index.noun, steps[i].from),
             steps[i].value, rule.range, isWhole,
             editOf<Steps>(rule, [i](Steps& rows, double value) { rows[i].value = value; })});
        if (i > 0) {
            const Range between{steps[i - 1].from + 1.0,
                                i + 1 < steps.size() ? steps[i + 1].from - 1.0 : kMaxStepPosition};
            quantities.push_back(
                {fmt::format("the {} of row {} of {}", rule.index.noun, i + 1, rule.key()),
                 static_cast<double>(steps[i].from), between, true,
                 editOf<Steps>(rule, [i](Steps& rows, double from) {
                     rows[i].from = static_cast<int>(from);
                 })});
        }
    }
}

void addQuantities(const Rule<Settings>& rule, const RuleValue& value,
                   std::vector<Quantity>& quantities) {
    if (const int* whole = std::get_if<int>(&value)) {
        quantities.push_back({rule.key(), static_cast<double>(*whole), rule.range, true,
                              [&rule](Spec& spec, double other) {
                                  rule.set(spec.settings, static_cast<int>(other));
                              }});
    } else if (const double* number = std::get_if<double>(&value)) {
        quantities.push_back(
            {rule.key(), *number, rule.range, false,
             [&rule](Spec& spec, double other) { rule.set(spec.settings, other); }});
    } else if (const Steps* steps = std::get_if<Steps>(&value)) {
        addRows(rule, *steps, quantities);
    } else if (const List* list = std::get_if<List>(&value)) {
        for (std::size_t i = 0; i < list->size(); ++i) {
            quantities.push_back({fmt::format("entry {} of {}", i + 1, rule.key()),
                                  static_cast<double>((*list)[i]), rule.range, true,
                                  editOf<List>(rule, [i](List& entries, double entry) {
                                      entries[i] = static_cast<int>(entry);
                                  })});
        }
    }
}

/// Texts that are lists of pieces, with one piece more or fewer.
std::vector<RuleValue> slipsOfText(const Spec& spec, const std::string& text) {
    std::set<std::string> texts{""};
    for (std::size_t i = 0; i < std::min<std::size_t>(text.size(), blocks::kMaxPieces); ++i) {
        texts.insert(std::string(text).erase(i, 1));
    }
    for (const blocks::PieceSpec& piece : spec.pieces) {
        if (text.find(symbolOf(piece.id)) == std::string::npos) {
            texts.insert(symbolOf(piece.id) + text);
        }
    }
    return {texts.begin(), texts.end()};
}

std::vector<RuleValue> otherValuesOf(const Spec& spec, const Rule<Settings>& rule) {
    const RuleValue value = rule.get(spec.settings);
    std::vector<RuleValue> values;
    if (rule.type == RuleType::Flag) {
        values.emplace_back(!std::get<bool>(value));
    } else if (rule.type == RuleType::Text && rule.section == "deal") {
        values = slipsOfText(spec, std::get<std::string>(value));
    } else if (std::holds_alternative<List>(value) || std::holds_alternative<Steps>(value)) {
        values.push_back(rule.get(Settings{}));
    }
    for (const RuleOption& option : rule.options) {
        values.emplace_back(std::string(option.key));
    }
    std::erase(values, value);
    return values;
}

void addPieceSwitches(const Spec& spec, std::size_t index, std::vector<Change>& changes) {
    using blocks::PieceSpec;
    const PieceSpec& piece = spec.pieces[index];
    const auto add = [&]<class Value>(std::string_view name, Value PieceSpec::*member,
                                      const Value& value, std::string_view text) {
        const std::string key = fmt::format("pieces.{}.{}", symbolOf(piece.id), name);
        if (piece.*member != value) {
            changes.push_back(
                {key, fmt::format("as if {} were {}", key, text),
                 [index, member, value](Spec& changed) { changed.pieces[index].*member = value; }});
        }
    };
    if (spec.settings.turn.spins != blocks::SpinRule::Off) {
        add("spins", &PieceSpec::spins, !piece.spins, piece.spins ? "false" : "true");
    }
    if (!piece.kicks.empty()) {
        add("centre_column", &PieceSpec::centreColumnRule, !piece.centreColumnRule,
            piece.centreColumnRule ? "false" : "true");
    }
    add("kicks", &PieceSpec::kicks, std::string(), "none");
    for (const blocks::KickTable& table : spec.kickTables) {
        add("kicks", &PieceSpec::kicks, table.name, table.name);
    }
    if (piece.turning != blocks::Turning::Drawn) {
        add("turning", &PieceSpec::turning, blocks::Turning::Pivot, "pivot");
        add("turning", &PieceSpec::turning, blocks::Turning::Corner, "corner");
    }
}

}  // namespace

Change Quantity::changedTo(double other) const {
    return {name, fmt::format("as if {} were {}", name, other),
            [setter = set, other](Spec& spec) { setter(spec, other); }};
}

std::vector<Quantity> quantitiesOf(const Spec& spec) {
    std::vector<Quantity> quantities;
    for (const Rule<Settings>& rule : blocks::ruleTable(spec.settings)) {
        if (rule.applies(spec.settings)) {
            addQuantities(rule, rule.get(spec.settings), quantities);
        }
    }
    for (std::size_t i = 0; i < spec.pieces.size(); ++i) {
        const blocks::PieceSpec& piece = spec.pieces[i];
        const std::string key = fmt::format("pieces.{}.", symbolOf(piece.id));
        quantities.push_back({key + "weight",
                              static_cast<double>(piece.weight),
                              {0, blocks::kMaxWeight},
                              true,
                              [i](Spec& changed, double weight) {
                                  changed.pieces[i].weight = static_cast<int>(weight);
                              }});
        for (const auto axis : {&Point::x, &Point::y}) {
            quantities.push_back(
                {fmt::format("the {} of {}spawn_offset", axis == &Point::x ? 'x' : 'y', key),
                 static_cast<double>(piece.spawnOffset.*axis),
                 {-blocks::kMaxSpawnOffset, blocks::kMaxSpawnOffset},
                 true,
                 [i, axis](Spec& changed, double cells) {
                     changed.pieces[i].spawnOffset.*axis = static_cast<int>(cells);
                 }});
        }
    }
    return quantities;
}

std::vector<Change> switchesOf(const Spec& spec) {
    std::vector<Change> changes;
    for (const Rule<Settings>& rule : blocks::ruleTable()) {
        for (const RuleValue& value :
             rule.applies(spec.settings) ? otherValuesOf(spec, rule) : std::vector<RuleValue>()) {
            const std::string text = toText(value);
            changes.push_back(
                {rule.key(),
                 fmt::format("as if {} were {}", rule.key(), text.empty() ? "empty" : text),
                 [&rule, value](Spec& changed) { rule.set(changed.settings, value); }});
        }
    }
    for (std::size_t i = 0; i < spec.pieces.size(); ++i) {
        addPieceSwitches(spec, i, changes);
    }
    std::ranges::move(kickSlipsOf(spec), std::back_inserter(changes));
    return changes;
}

std::vector<std::string> assignmentsOf(const Spec& spec, const Change& change) {
    Spec changed = spec;
    change.apply(changed);
    const io::Table keys = io::describe(changed).without(io::describe(spec));
    std::vector<std::string> assignments;
    for (const io::Entry& entry : keys.entries()) {
        std::string text = io::toToml(entry.value);
        if (const auto* words = entry.value.as<std::string>(); words == nullptr) {
            std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
        } else if (!words->empty() && io::parseLooseValue(*words) == entry.value) {
            text = *words;
        }
        assignments.push_back(io::dotted(entry.key) + "=" + text);
    }
    return assignments;
}

}  // namespace minolab::conform
