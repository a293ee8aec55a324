// Takes typed values out of a table, and gathers every fault with its place.
#pragma once

#include <optional>
#include <set>

#include "io/text/table.hpp"

namespace minolab::io {

std::optional<int> wholeIn(const Value& value);
std::optional<double> numberIn(const Value& value);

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
    std::vector<std::string> sections(const Key& key) const;
    /// For keys that another reader takes.
    void skip(const Key& section);

    /// Of the key's value, or else of the first entry of the nearest section around it.
    Place placeOf(Key key) const;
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
    std::set<Key> known_;
    std::vector<Key> skipped_;
    Diagnostics faults_;
};

}  // namespace minolab::io
