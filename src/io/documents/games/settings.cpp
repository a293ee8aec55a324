#include "io/documents/games/settings.hpp"

#include <cmath>

#include "base/overloaded.hpp"

namespace minolab::io {
namespace {

/// 1000 rather than 1000.0, as people write it.
Value plainNumber(double number) {
    const std::optional<int> whole = wholeIn(number);
    return whole ? Value(*whole) : Value(number);
}

std::optional<Step> stepIn(const Value& value) {
    const auto* pair = value.as<Value::Array>();
    if (pair == nullptr || pair->size() != 2) {
        return std::nullopt;
    }
    const std::optional<int> from = wholeIn(pair->front());
    const std::optional<double> number = numberIn(pair->back());
    return from && number ? std::optional(Step{*from, *number}) : std::nullopt;
}

template <class Type>
std::optional<RuleValue> exactly(const Value& value) {
    const Type* held = value.as<Type>();
    return held != nullptr ? std::optional<RuleValue>(*held) : std::nullopt;
}

std::optional<RuleValue> asRuleValue(const Value& value, RuleType type) {
    switch (type) {
        case RuleType::Flag: return exactly<bool>(value);
        case RuleType::Whole: return wholeIn(value);
        case RuleType::Number: return numberIn(value);
        case RuleType::Choice:
        case RuleType::Text: return exactly<std::string>(value);
        case RuleType::List: return listIn(value, wholeIn);
        case RuleType::Steps: break;
    }
    return listIn(value, stepIn);
}

}  // namespace

Value toValue(const RuleValue& value) {
    return std::visit(
        Overloaded{
            [](double number) { return plainNumber(number); },
            [](const List& list) { return Value(Value::Array(list.begin(), list.end())); },
            [](const Steps& steps) {
                Value::Array rows;
                for (const Step& step : steps) {
                    rows.emplace_back(Value::Array{step.from, plainNumber(step.value)});
                }
                return Value(rows);
            },
            [](const auto& scalar) { return Value(scalar); },
        },
        value);
}

std::optional<RuleValue> readRule(KeyReader& reader, const RuleInfo& rule) {
    const Key key{rule.section, rule.name};
    for (const std::string& alias : rule.aliases) {
        reader.suggestFor(alias, key);
    }
    const Entry* entry = reader.take(key);
    if (entry == nullptr) {
        return std::nullopt;
    }
    const bool isCurve = rule.variesByLevel && entry->value.as<Value::Array>() != nullptr;
    std::optional<RuleValue> value =
        asRuleValue(entry->value, isCurve ? RuleType::Steps : rule.type);
    if (!value || faultIn(rule, *value)) {
        reader.reject(key, allowedValues(rule));
        return std::nullopt;
    }
    return value;
}

}  // namespace minolab::io
