#include "io/documents/rule_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "io/documents/document_keys.hpp"
#include "io/documents/games/blocks.hpp"
#include "io/documents/games/fruit.hpp"
#include "io/documents/reading.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"

namespace minolab::io {
namespace {

Table parseAssignments(const std::vector<std::string>& assignments, const std::string& source) {
    // These are text, even if they read as a number.
    const std::set<std::string_view> texts = {"title", "notes", "start.board", "solution.inputs"};
    Table table;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) {
            throw InputError({source}, fmt::format("'{}' has no value; write KEY=VALUE, such as "
                                                   "board.width=12",
                                                   assignment));
        }
        const std::string_view key = trim(assignment.substr(0, equals));
        const std::string_view text = trim(assignment.substr(equals + 1));
        const Value value = parseLooseValue(text);
        table.add({splitKey(key),
                   texts.contains(key) && !textIn(value) ? std::string(text) : value,
                   {source}});
    }
    return table;
}

/// The document's differences from its base, over another.
template <Playable G>
void rebase(Document<G>& document, const std::string& base) {
    const auto specOf = [](const std::string& name) {
        return name.empty() ? typename G::Spec() : load<G>(name).spec;
    };
    const Table differences = neededKeys(document.spec, specOf(document.extends));
    document.spec = specOf(base);
    KeyReader reader(differences, base);
    readSpec(reader, document.spec);
    reader.throwIfFailed();
    document.extends = base;
}

template <Playable G>
typename G::Start startWithKeys(const typename G::Rules& rules, const typename G::Start& old,
                                const Table& keys, const std::string& source) {
    Table table = describe(old);
    if (keys.find({"start", "board"}) != nullptr) {
        table.set({"start", "marks"}, Value::Array{});  // They were on the old board.
    }
    std::ranges::for_each(keys.entries(), [&](const Entry& entry) { table.add(entry); });
    KeyReader reader(table, source);
    typename G::Start start;
    readStart(reader, rules, start);
    reader.report(G::check(rules, start));
    reader.throwIfFailed();
    G::fit(rules, start);
    return start;
}

template <Playable G>
RuleChange describeChange(const Key& key, const Table& first, const Table& second,
                          const typename G::Settings& settings) {
    RuleChange change{key};
    const auto* rule = findRule(G::ruleTable(settings), dotted(key));
    if (rule != nullptr) {
        change.label = fmt::format("{}: {}", rule->sectionLabel, rule->label);
    } else {
        change.label = fmt::format("{}: {}", key.front() == "kicks" ? "Kicks" : "Pieces",
                                   join({key.begin() + 1, key.end()}, " "));
        std::ranges::replace(change.label, '_', ' ');
    }
    const auto shown = [&](const Table& table) -> std::string {
        const Entry* entry = table.find(key);
        if (entry == nullptr) {
            return "";
        }
        std::string text = textIn(entry->value).value_or(toToml(entry->value));
        if (const bool* flag = entry->value.as<bool>()) {
            return *flag ? "on" : "off";
        }
        if (rule == nullptr) {
            std::erase(text, '"');
            return text == "[]" ? "none" : text;
        }
        const auto option = std::ranges::find(rule->options, text, &RuleOption::key);
        return option != rule->options.end()
                   ? std::string(option->label)
                   : std::string(trim(fmt::format("{} {}", text, toText(rule->range.unit))));
    };
    change.first = shown(first);
    change.second = shown(second);
    return change;
}

template <Playable G>
typename G::Spec withKeys(typename G::Spec spec, const Table& keys) {
    KeyReader reader(keys, "");
    readSpec(reader, spec);
    reader.throwIfFailed();
    return spec;
}

template <Playable G>
Recording<G> withKeys(Recording<G> recording, const Table& keys) {
    const auto changed = [&](const RulesPtr<G>& rules) {
        return G::compile(withKeys<G>(rules->spec, keys)).orThrow();
    };
    recording.rules = changed(recording.rules);
    G::fit(*recording.rules, recording.start);
    for (Edit<G>& edit : recording.edits) {
        if (edit.rules() != nullptr) {
            edit.what = changed(*edit.rules());
        }
    }
    return recording;
}

/// Whether the game, with one key as `other` has it, would differ by `frame`.
template <Playable G>
bool keyMatters(const Recording<G>& game, const Table& other, const Key& key, Frame frame,
                const Progress& progress) try {
    const Entry* entry = other.find(key);
    if (entry == nullptr) {
        return false;
    }
    Table one;
    one.add(*entry);
    return findDivergence(game, withKeys(game, one), frame, progress).has_value();
} catch (const InputError&) {
    return false;  // That mixture is no valid rule set.
}

template <Playable G>
const typename G::Spec& specAt(const Recording<G>& recording, Frame frame) {
    const typename G::Spec* spec = &recording.rules->spec;
    for (const Edit<G>& edit : recording.edits) {
        if (edit.frame < std::max(frame, 1) && edit.rules() != nullptr) {
            spec = &(*edit.rules())->spec;
        }
    }
    return *spec;
}

/// The changes that matter: those without which the second game would not be as it is at `frame`.
/// If none does on its own, those that alone are enough to move the first.
template <Playable G>
std::vector<RuleChange> findCauses(const Recording<G>& first, const Recording<G>& second,
                                   Frame frame, const std::vector<RuleChange>& changes,
                                   const Progress& progress) {
    const auto thoseThatMove = [&](const Recording<G>& game, const Recording<G>& other) {
        const Table otherKeys = describe(specAt(other, frame));
        std::vector<RuleChange> causes;
        for (std::size_t i = 0; i < changes.size() && !progress.cancelled(); ++i) {
            if (keyMatters(game, otherKeys, changes[i].key, frame, progress)) {
                causes.push_back(changes[i]);
            }
        }
        return causes;
    };
    if (changes.size() == 1) {
        return changes;
    }
    const std::vector<RuleChange> needed = thoseThatMove(second, first);
    return needed.empty() ? thoseThatMove(first, second) : needed;
}

}  // namespace

template <Playable G>
void applyAssignments(Document<G>& document, const std::vector<std::string>& assignments,
                      const std::string& source) {
    const Table table = parseAssignments(assignments, source);
    Document<G> changed = document;
    KeyReader reader(table, source);
    for (const char* key : {"format", "game", "kind"}) {
        if (reader.take({key}) != nullptr) {
            reader.fail({key},
                        fmt::format("'{}' follows from the content, and cannot be set", key));
        }
    }
    std::string base = changed.extends;
    reader.read({"extends"}, base);
    if (base != changed.extends) {
        rebase(changed, base);
    }
    readSpec(reader, changed.spec);
    readDetails(reader, changed);
    const Table startKeys = describe(changed.start);
    const auto setsStart = std::ranges::count_if(
        startKeys.entries(), [&](const Entry& entry) { return reader.take(entry.key) != nullptr; });
    reader.rejectUnknownKeys();
    reader.throwIfFailed();
    const Compiled<typename G::Rules> compiled = G::compile(changed.spec);
    reader.report(compiled.diagnostics);
    reader.throwIfFailed();
    G::fit(*compiled.rules, changed.start);
    if (setsStart > 0) {
        changed.start = startWithKeys<G>(*compiled.rules, changed.start, table, source);
    }
    document = std::move(changed);
}

template <Playable G>
std::vector<RuleChange> compareRules(const typename G::Spec& first,
                                     const typename G::Spec& second) {
    const Table firstKeys = describe(first);
    const Table secondKeys = describe(second);
    Table differing = secondKeys.without(firstKeys);
    differing.include(firstKeys.without(secondKeys));
    std::vector<RuleChange> changes;
    for (const Entry& entry : differing.entries()) {
        changes.push_back(describeChange<G>(
            entry.key, firstKeys, secondKeys,
            secondKeys.find(entry.key) != nullptr ? second.settings : first.settings));
    }
    return changes;
}

template <Playable G>
typename G::Spec withChange(typename G::Spec spec, const typename G::Spec& before,
                            const typename G::Spec& after) {
    return withKeys<G>(std::move(spec), describe(after).without(describe(before)));
}

template <Playable G>
Recording<G> withChange(Recording<G> recording, const typename G::Spec& before,
                        const typename G::Spec& after) {
    return withKeys(std::move(recording), describe(after).without(describe(before)));
}

template <Playable G>
WhatIf whatIf(const Recording<G>& recording, const Recording<G>& other, const Progress& progress) {
    WhatIf result{findDivergence(recording, other, recording.inputs.length(), progress)};
    const Frame frame = result.divergence ? result.divergence->frame : recording.inputs.length();
    result.changes = compareRules<G>(specAt(recording, frame), specAt(other, frame));
    if (result.divergence) {
        result.causes = findCauses(recording, other, frame, result.changes, progress);
    }
    return result;
}

template void applyAssignments(BlocksDocument&, const std::vector<std::string>&,
                               const std::string&);
template void applyAssignments(FruitDocument&, const std::vector<std::string>&, const std::string&);
template std::vector<RuleChange> compareRules<blocks::Game>(const blocks::Spec&,
                                                            const blocks::Spec&);
template std::vector<RuleChange> compareRules<fruit::Game>(const fruit::Spec&, const fruit::Spec&);
template blocks::Spec withChange<blocks::Game>(blocks::Spec, const blocks::Spec&,
                                               const blocks::Spec&);
template Recording<blocks::Game> withChange(Recording<blocks::Game>, const blocks::Spec&,
                                            const blocks::Spec&);
template WhatIf whatIf(const Recording<blocks::Game>&, const Recording<blocks::Game>&,
                       const Progress&);
template fruit::Spec withChange<fruit::Game>(fruit::Spec, const fruit::Spec&, const fruit::Spec&);
template Recording<fruit::Game> withChange(Recording<fruit::Game>, const fruit::Spec&,
                                           const fruit::Spec&);
template WhatIf whatIf(const Recording<fruit::Game>&, const Recording<fruit::Game>&,
                       const Progress&);

}  // namespace minolab::io
