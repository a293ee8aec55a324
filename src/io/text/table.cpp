#include "io/text/table.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace minolab::io {

std::string dotted(const Key& key) {
    return join(key, ".");
}

Key splitKey(std::string_view dottedKey) {
    const std::vector<std::string_view> parts = split(dottedKey, '.');
    return {parts.begin(), parts.end()};
}

Key operator+(Key prefix, const Key& rest) {
    prefix.insert(prefix.end(), rest.begin(), rest.end());
    return prefix;
}

bool Value::operator==(const Value& other) const {
    return held == other.held;
}

const Entry* Table::find(const Key& key) const {
    const auto found = index_.find(key);
    return found == index_.end() ? nullptr : &entries_[found->second];
}

std::vector<const Entry*> Table::below(const Key& prefix) const {
    std::vector<const Entry*> found;
    for (auto at = index_.lower_bound(prefix); at != index_.end(); ++at) {
        if (std::ranges::mismatch(prefix, at->first).in1 != prefix.end()) {
            break;
        }
        found.push_back(&entries_[at->second]);
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::string> Table::sectionsBelow(const Key& prefix) const {
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const Entry* entry : below(prefix)) {
        if (entry->key.size() > prefix.size() + 1 &&
            seen.insert(entry->key[prefix.size()]).second) {
            names.push_back(entry->key[prefix.size()]);
        }
    }
    return names;
}

void Table::add(Entry entry) {
    const auto [at, isNew] = index_.try_emplace(entry.key, entries_.size());
    if (isNew) {
        entries_.push_back(std::move(entry));
    } else {
        entries_[at->second] = std::move(entry);
    }
}

void Table::include(const Table& other, const Key& prefix) {
    for (const Entry& entry : other.entries()) {
        set(prefix + entry.key, entry.value);
    }
}

Table Table::without(const Table& base) const {
    Table rest;
    for (const Entry& entry : entries_) {
        const Entry* other = base.find(entry.key);
        if (other == nullptr || other->value != entry.value) {
            rest.add(entry);
        }
    }
    return rest;
}

}  // namespace minolab::io
