// The content of a TOML file as a flat, ordered list of keys. Overlaying, comparing and patching
// files are then all done one key at a time.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "base/diagnostic.hpp"

namespace minolab::io {

/// {"pieces", "T", "weight"}
using Key = std::vector<std::string>;

std::string dotted(const Key& key);
Key splitKey(std::string_view dottedKey);

struct Value {
    using Array = std::vector<Value>;
    std::variant<bool, std::int64_t, double, std::string, Array> held;

    Value() = default;
    Value(bool flag) : held(flag) {}
    Value(int whole) : held(std::int64_t{whole}) {}
    Value(std::int64_t whole) : held(whole) {}
    Value(double number) : held(number) {}
    Value(std::string text) : held(std::move(text)) {}
    Value(const char* text) : held(std::string(text)) {}
    Value(Array items) : held(std::move(items)) {}

    template <class Type>
    const Type* as() const {
        return std::get_if<Type>(&held);
    }
    bool operator==(const Value& other) const;
};

struct Entry {
    Key key;
    Value value;
    Place place;  ///< Of the value.
    Place end;    ///< Just after the value.
    int keyColumn = 0;
};

class Table {
public:
    const std::vector<Entry>& entries() const { return entries_; }
    bool empty() const { return entries_.empty(); }
    const Entry* find(const Key& key) const;
    /// The entries whose keys start with `prefix`, in their order.
    std::vector<const Entry*> below(const Key& prefix) const;
    /// The names that follow `prefix` in longer keys, in order of first appearance.
    std::vector<std::string> sectionsBelow(const Key& prefix) const;

    void add(Entry entry);
    void set(Key key, Value value) { add({std::move(key), std::move(value)}); }
    /// Adds all of `other`, with `prefix` before each key.
    void include(const Table& other, const Key& prefix = {});
    /// The entries that `base` lacks, or holds with another value.
    Table without(const Table& base) const;

private:
    std::vector<Entry> entries_;
    std::map<Key, std::size_t> index_;
};

Key operator+(Key prefix, const Key& rest);

}  // namespace minolab::io
