#include "io/documents/reference.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/settings.hpp"
#include "fruit/settings.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kReferenceHead = R"(# Rules

<!-- Made by `minolab-cli rules > docs/rules.md`. Edit the tables of rules, not this page. -->

Each rule is a row in the editor, a key in a file, and an argument of `--set`. The rule
`lock.delay` is `delay = 20` under `[lock]` in a file, and `--set lock.delay=20` on the command line.
A file that leaves a rule out takes it from the preset that it extends, or else takes the default.
[presets.md](presets.md) describes the shipped games, and [pieces.md](pieces.md) shapes and kicks.

A number is whole unless it is called real. † marks a rule that also takes pairs `[level, value]`, to
[vary by level](presets.md#rules-by-level). Pairs go in rising order, and a list has 1 to 100 entries.
)";

std::string optionsCell(const RuleInfo& rule) {
    std::vector<std::string> options;
    options.reserve(rule.options.size());
    for (const RuleOption& option : rule.options) {
        options.push_back(lowerCase(option.label) == option.key
                              ? fmt::format("`{}`", option.key)
                              : fmt::format("`{}`: {}", option.key, option.label));
    }
    return join(options, "<br>");
}

std::string valuesCell(const RuleInfo& rule) {
    const std::string span(
        trim(fmt::format("{}–{} {}", rule.range.min, rule.range.max, toText(rule.range.unit))));
    const char* mark = rule.variesByLevel ? " †" : "";
    switch (rule.type) {
        case RuleType::Flag: return "boolean";
        case RuleType::Text: return "text";
        case RuleType::Whole: return span + mark;
        case RuleType::Number: return "real, " + span + mark;
        case RuleType::List:
            return fmt::format("list of {}, from {}", span,
                               counted(rule.index.first, rule.index.noun));
        case RuleType::Steps: return fmt::format("pairs [{}, {}]", rule.index.noun, span);
        case RuleType::Choice: break;
    }
    return optionsCell(rule);
}

template <class Settings>
std::string referenceChapter(std::string_view title, const RuleTable<Settings>& rules) {
    std::string text = fmt::format("\n## {}\n", title);
    std::string section;
    for (const Rule<Settings>& rule : rules) {
        if (rule.section != section) {
            section = rule.section;
            text +=
                fmt::format("\n### {}\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n",
                            rule.sectionLabel);
        }
        const std::string fallback = toText(rule.get(Settings{}));
        text += fmt::format("| `{}` | {} | `{}` | **{}.** {} |\n", rule.key(), valuesCell(rule),
                            fallback.empty() ? "\"\"" : fallback, rule.label, rule.help);
    }
    return text;
}

}  // namespace

std::string ruleReference() {
    return std::string(kReferenceHead) + referenceChapter("Falling blocks", blocks::ruleTable()) +
           referenceChapter("Fruit Box", fruit::ruleTable());
}

}  // namespace minolab::io
