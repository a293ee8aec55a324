// Takes typed values out of a table, and gathers every fault with its place.
#pragma once

#include <functional>
#include <optional>
#include <set>

#include "io/text/table.hpp"

namespace minolab::io {

std::optional<int> wholeIn(const Value& value);
std::optional<double> numberIn(const Value& value);
std::optional<std::string> textIn(const Value& value);

/// Nothing unless the value is an array, and `convert` takes each of its items.
template <class Item>
std::optional<std::vector<Item>> listIn(const Value& value,
                                        std::optional<Item> (*convert)(const Value&)) {
    const auto* items = value.as<Value::Array>();
    if (items == nullptr) {
        return std::nullopt;
    }
    std::vector<Item> list;
    for (const Value& item : *items) {
        std::optional<Item> converted = convert(item);
        if (!converted) {
            return std::nullopt;
        }
        list.push_back(std::move(*converted));
    }
    return list;
}

class KeyReader {
public:
    /// Reads the keys below `prefix`. The table outlives the reader.
    KeyReader(const Table& table, std::string source, Key prefix = {});

    /// The entry, if the table has it. Either way the key is known from now on.
    const Entry* take(const Key& key);
    /// These leave `into` as it is if the key is absent, or its value of another type.
    void read(const Key& key, bool& into);
    void read(const Key& key, int& into);
    void read(const Key& key, std::string& into);
    /// `convert` gives nothing for a value that is not as `allowed` describes.
    template <class Into, class Convert>
    void read(const Key& key, Into& into, Convert convert, std::string_view allowed) {
        if (const Entry* entry = take(key)) {
            if (auto converted = convert(entry->value)) {
                into = std::move(*converted);
            } else {
                reject(key, allowed);
            }
        }
    }
    /// Calls `parse(text, origin)` if the key holds text, and gathers the faults that it throws.
    void parse(const Key& key, const std::function<void(const std::string&, const Place&)>& parse);
    std::vector<std::string> sections(const Key& key) const;
    /// If `word`, such as "DAS", turns up as an unknown key, `key` is what gets suggested.
    void suggestFor(std::string_view word, const Key& key);
    /// For keys that another reader takes.
    void skip(const Key& section);

    /// Of the key's value, or else of the first entry of the nearest section around it.
    Place placeOf(Key key) const;
    const std::string& source() const { return source_; }
    /// Where the first character of a text value is.
    Place textOrigin(const Key& key) const;

    void fail(const Key& key, std::string message);
    /// "KEY is VALUE; it must be ALLOWED".
    void reject(const Key& key, std::string_view allowed);
    /// Adds faults that name their keys, and finds their places.
    void report(const Diagnostics& faults);
    /// Each key that was never taken is an error, which suggests the nearest known one.
    void rejectUnknownKeys();
    void throwIfFailed() const;
    const Diagnostics& faults() const { return faults_; }

private:
    const Table& table_;
    std::string source_;
    Key prefix_;
    std::vector<Key> known_;
    std::set<const Entry*> taken_;
    std::vector<Key> skipped_;
    Diagnostics faults_;
    std::map<std::string, Key> suggestions_;
};

}  // namespace minolab::io
