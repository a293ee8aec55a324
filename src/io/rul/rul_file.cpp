#include "io/rul/rul_file.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/text.hpp"

namespace minolab::io {

RulFile::RulFile(std::string_view text, const std::string& source) : source_(source) {
    for (auto& [key, property] : readProperties(text, source)) {
        if (key.starts_with(kRulPrefix)) {
            properties_[key.substr(kRulPrefix.size())] = std::move(property);
        }
    }
    if (properties_.empty()) {
        throw InputError(
            {source},
            fmt::format("there are no NullpoMino rules here; expected keys that start with {}",
                        kRulPrefix));
    }
}

const Property* RulFile::take(const std::string& key, std::string fallback) {
    const auto found = properties_.find(key);
    if (found == properties_.end()) {
        valuesRead_[key] = std::move(fallback) + " (the default)";
        return nullptr;
    }
    valuesRead_[key] = found->second.value;
    return &found->second;
}

std::string RulFile::text(const std::string& key) {
    const Property* property = take(key, "");
    return property != nullptr ? property->value : "";
}

bool RulFile::flag(const std::string& key, bool fallback) {
    const Property* property = take(key, fallback ? "true" : "false");
    if (property == nullptr) {
        return fallback;
    }
    const std::string value = lowerCase(property->value);
    if (value != "true" && value != "false") {
        note(key, "is neither true nor false; as in NullpoMino, it counts as false");
    }
    return value == "true";
}

int RulFile::whole(const std::string& key, int fallback) {
    const Property* property = take(key, std::to_string(fallback));
    if (property == nullptr) {
        return fallback;
    }
    const std::optional<std::int64_t> value = parseWhole(property->value);
    if (!value || *value < std::numeric_limits<int>::min() ||
        *value > std::numeric_limits<int>::max()) {
        note(key, fmt::format("is no whole number; as in NullpoMino, it counts as {}", fallback));
        return fallback;
    }
    return static_cast<int>(*value);
}

double RulFile::number(const std::string& key, double fallback) {
    const Property* property = take(key, fmt::format("{}", fallback));
    const std::optional<double> value =
        property != nullptr ? parseNumber(property->value) : fallback;
    if (!value) {
        note(key, fmt::format("is no number; as in NullpoMino, it counts as {}", fallback));
    }
    return value.value_or(fallback);
}

int RulFile::wholeWithin(const std::string& key, int fallback, int low, int high) {
    const int wanted = whole(key, fallback);
    const int value = std::clamp(wanted, low, high);
    if (value != wanted) {
        note(key, fmt::format("is clamped to {}: it must be from {} to {}", value, low, high));
    }
    return value;
}

std::string RulFile::className(const std::string& key) {
    const std::string path = text(key);
    return valuesRead_[key] = path.substr(path.rfind('.') + 1);
}

void RulFile::expectFlag(const std::string& key, bool fallback, bool asTheEngine,
                         std::string_view instead) {
    if (flag(key, fallback) != asTheEngine) {
        notCarried(key, instead);
    }
}

int RulFile::ignoreAll(std::string_view start) {
    int count = 0;
    for (auto at = properties_.lower_bound(start);
         at != properties_.end() && at->first.starts_with(start); ++at) {
        valuesRead_.emplace(at->first, at->second.value);
        ++count;
    }
    return count;
}

void RulFile::note(const std::string& key, std::string_view what) {
    Diagnostic added{placeOf(key), fmt::format("{}={} {}", key, valuesRead_.at(key), what),
                     Severity::Warning, key};
    if (std::ranges::count(notes_, added.message, &Diagnostic::message) == 0) {
        notes_.push_back(std::move(added));
    }
}

void RulFile::notCarried(const std::string& key, std::string_view instead) {
    note(key, fmt::format("is not carried over: {}", instead));
}

void RulFile::noteOnFile(std::string message) {
    notes_.push_back({{source_}, std::move(message), Severity::Warning});
}

Place RulFile::placeOf(const std::string& key) const {
    const auto found = properties_.find(key);
    return found == properties_.end() ? Place{source_} : found->second.place;
}

Diagnostics RulFile::finish() {
    constexpr std::size_t kMostNamed = 20;
    std::vector<std::string> unknown;
    for (const auto& entry : properties_) {
        if (!valuesRead_.contains(entry.first)) {
            unknown.push_back(entry.first);
        }
    }
    if (const std::size_t count = unknown.size(); count > 0) {
        unknown.resize(std::min(count, kMostNamed));
        noteOnFile(fmt::format("unknown keys are ignored: {}{}", join(unknown, ", "),
                               count > kMostNamed ? ", and more" : ""));
    }
    std::ranges::stable_sort(notes_, {}, &Diagnostic::key);
    return std::move(notes_);
}

}  // namespace minolab::io
