#include "io/text/key_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "io/text/toml_writer.hpp"

namespace minolab::io {
namespace {

constexpr std::size_t kMaxFaults = 20;
constexpr std::size_t kLongestQuote = 80;

std::string shortened(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text.size() > kLongestQuote ? text.substr(0, kLongestQuote) + "..." : text;
}

/// "Next queue", "next_queue" and "next-queue" are one word.
std::string bareWord(std::string_view text) {
    std::string word = lowerCase(text);
    std::erase_if(word,
                  [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return word;
}

}  // namespace

std::optional<double> numberIn(const Value& value) {
    if (const auto* whole = value.as<std::int64_t>()) {
        return static_cast<double>(*whole);
    }
    const auto* number = value.as<double>();
    return number != nullptr && std::isfinite(*number) ? std::optional(*number) : std::nullopt;
}

std::optional<int> wholeIn(const Value& value) {
    const std::optional<double> number = numberIn(value);
    if (!number || std::trunc(*number) != *number ||
        std::abs(*number) > std::numeric_limits<int>::max()) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

std::optional<std::string> textIn(const Value& value) {
    const auto* text = value.as<std::string>();
    return text != nullptr ? std::optional(*text) : std::nullopt;
}

KeyReader::KeyReader(const Table& table, std::string source, Key prefix)
    : table_(table), source_(std::move(source)), prefix_(std::move(prefix)) {}

const Entry* KeyReader::take(const Key& key) {
    known_.push_back(key);
    const Entry* entry = prefix_.empty() ? table_.find(key) : table_.find(prefix_ + key);
    if (entry != nullptr) {
        taken_.insert(entry);
    }
    return entry;
}

void KeyReader::read(const Key& key, bool& into) {
    const auto flagIn = [](const Value& value) { return value.as<bool>(); };
    read(key, into, flagIn, "true or false");
}

void KeyReader::read(const Key& key, int& into) {
    read(key, into, wholeIn, "a whole number");
}

void KeyReader::read(const Key& key, std::string& into) {
    read(key, into, textIn, "text in quotes");
}

void KeyReader::parse(const Key& key,
                      const std::function<void(const std::string&, const Place&)>& parse) {
    std::string text;
    read(key, text);
    try {
        if (!trim(text).empty()) {
            parse(text, textOrigin(key));
        }
    } catch (const InputError& error) {
        report(error.diagnostics());
    }
}

std::vector<std::string> KeyReader::sections(const Key& key) const {
    return table_.sectionsBelow(prefix_ + key);
}

void KeyReader::suggestFor(std::string_view word, const Key& key) {
    suggestions_.emplace(bareWord(word), key);
}

void KeyReader::skip(const Key& section) {
    skipped_.push_back(section);
}

Place KeyReader::placeOf(Key key) const {
    for (;; key.pop_back()) {
        if (const std::vector<const Entry*> entries = table_.below(prefix_ + key);
            !entries.empty()) {
            return entries.front()->place;
        }
        if (key.empty()) {
            return {source_};
        }
    }
}

Place KeyReader::textOrigin(const Key& key) const {
    const Entry* entry = table_.find(prefix_ + key);
    if (entry == nullptr || entry->place.line == 0) {
        return placeOf(key);
    }
    const Place& place = entry->place;
    return entry->end.line > place.line ? Place{place.source, place.line + 1, 1}
                                        : Place{place.source, place.line, place.column + 1};
}

void KeyReader::fail(const Key& key, std::string message) {
    if (faults_.size() < kMaxFaults) {
        faults_.push_back({placeOf(key), std::move(message), Severity::Error, dotted(key)});
    }
}

void KeyReader::reject(const Key& key, std::string_view allowed) {
    const Entry* entry = table_.find(prefix_ + key);
    const std::string value = entry != nullptr ? shortened(toToml(entry->value)) : "missing";
    fail(key, fmt::format("{} is {}; it must be {}", dotted(key), value, allowed));
}

void KeyReader::report(const Diagnostics& faults) {
    for (Diagnostic fault : faults) {
        if (fault.place.source.empty()) {
            const Key key = splitKey(fault.key);
            fault.place = placeOf(key);
            if (const Place origin = textOrigin(key);
                fault.lineInValue > 0 && origin.line > fault.place.line) {
                fault.place = {origin.source, origin.line + fault.lineInValue - 1, 1};
            }
        }
        faults_.push_back(std::move(fault));
    }
}

void KeyReader::rejectUnknownKeys() {
    for (const Entry* entry : table_.below(prefix_)) {
        const Key key(entry->key.begin() + std::ssize(prefix_), entry->key.end());
        const bool skipped = std::ranges::any_of(skipped_, [&](const Key& section) {
            return key.size() > section.size() + 1 &&
                   std::equal(section.begin(), section.end(), key.begin());
        });
        if (taken_.contains(entry) || skipped || faults_.size() >= kMaxFaults) {
            continue;
        }
        // The right name in the wrong section is a likelier slip than a misspelling.
        std::vector<std::string> all;
        std::vector<std::string> sameName;
        for (const Key& known : known_) {
            all.push_back(dotted(known));
            if (!key.empty() && known.back() == key.back()) {
                sameName.push_back(all.back());
            }
        }
        const auto meant =
            key.empty() ? suggestions_.end() : suggestions_.find(bareWord(key.back()));
        if (sameName.empty() && meant != suggestions_.end()) {
            sameName.push_back(dotted(meant->second));
        }
        const std::string name = shortened(dotted(key));
        faults_.push_back({{entry->place.source, entry->place.line, entry->keyColumn},
                           fmt::format("there is no key '{}'; did you mean '{}'?", name,
                                       nearest(name, sameName.empty() ? all : sameName)),
                           Severity::Error,
                           name});
    }
}

void KeyReader::throwIfFailed() const {
    if (hasErrors(faults_)) {
        throw InputError(faults_);
    }
}

}  // namespace minolab::io
