#include "io/text/toml_patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"

namespace minolab::io {
namespace {

struct Splice {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
};

Key sectionOf(const Key& key) {
    return {key.begin(), key.end() - 1};
}

class Patcher {
public:
    explicit Patcher(std::string_view text) : text_(text), table_(parseToml(text, "")) {
        lineStarts_.push_back(0);
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '\n') {
                lineStarts_.push_back(at + 1);
            }
        }
        lineStarts_.push_back(text.size());
        for (const Entry& entry : table_.entries()) {
            lastOfSection_[sectionOf(entry.key)] = &entry;
        }
    }

    void set(const Entry& wanted) {
        const auto sibling = lastOfSection_.find(sectionOf(wanted.key));
        if (const Entry* old = table_.find(wanted.key)) {
            splices_.push_back({offsetOf(old->place), offsetOf(old->end), toToml(wanted.value)});
        } else if (sibling != lastOfSection_.end()) {
            // What stands before the sibling's name is its indent, or the start of a dotted key.
            const Entry& last = *sibling->second;
            const std::size_t start = lineStart(last.place.line);
            const std::size_t name = offsetOf({"", last.place.line, last.keyColumn});
            const std::size_t after = lineStart(last.end.line + 1);
            splices_.push_back({after, after,
                                fmt::format("{}{} = {}\n", text_.substr(start, name - start),
                                            keyToToml({wanted.key.back()}), toToml(wanted.value))});
        } else {
            (wanted.key.size() == 1 ? head_ : tail_).add(wanted);
        }
    }

    void remove(const Key& key) {
        if (const Entry* old = table_.find(key)) {
            const std::string_view comment = commentAfter(*old);
            splices_.push_back({lineStart(old->place.line), lineStart(old->end.line + 1),
                                comment.empty() ? "" : fmt::format("{}\n", comment)});
        }
    }

    /// The headers of sections that lose their last key, each with the blank line before it.
    void removeEmptiedSections(const Table& changes, const std::vector<Key>& removals) {
        std::set<Key> emptied;
        for (const Key& key : removals) {
            emptied.insert(sectionOf(key));
        }
        const auto keepSectionsOf = [&](Key key) {
            for (; !key.empty(); key.pop_back()) {
                emptied.erase(key);
            }
        };
        const std::set<Key> removed(removals.begin(), removals.end());
        for (const Table* table : {&std::as_const(table_), &changes}) {
            for (const Entry& entry : table->entries()) {
                if (!removed.contains(entry.key)) {
                    keepSectionsOf(entry.key);
                }
            }
        }
        std::set<std::string, std::less<>> headers;
        for (const Key& section : emptied) {
            headers.insert(fmt::format("[{}]", keyToToml(section)));
        }
        for (std::size_t line = 1; line + 1 < lineStarts_.size(); ++line) {
            if (headers.contains(lineAt(line))) {
                const std::size_t first = lineAt(line - 1).empty() ? line - 1 : line;
                splices_.push_back({lineStarts_[first], lineStarts_[line + 1], ""});
            }
        }
    }

    std::string result() {
        fillEmptySections();
        std::ranges::stable_sort(splices_, {},
                                 [](const Splice& s) { return std::pair(s.from, s.to); });
        std::string patched = toToml(head_);
        std::size_t copied = 0;
        for (const Splice& splice : splices_) {
            if (splice.from >= copied) {
                patched.append(text_.substr(copied, splice.from - copied)).append(splice.text);
                copied = splice.to;
            }
        }
        return patched.append(text_.substr(copied)).append(toToml(tail_));
    }

    std::string comments() const {
        std::string outsideValues(text_);
        for (const Entry& entry : table_.entries()) {
            if (entry.value.as<std::string>() != nullptr || entry.place.line == entry.end.line) {
                const std::size_t from = offsetOf(entry.place);
                const std::size_t length = offsetOf(entry.end) - from;
                outsideValues.replace(from, length, length, ' ');
            }
        }
        std::string found;
        for (const std::string_view line : splitLines(outsideValues)) {
            if (const std::size_t hash = line.find('#'); hash != std::string_view::npos) {
                found.append(line.substr(hash)).append("\n");
            }
        }
        return found;
    }

private:
    /// From 0, and trimmed.
    std::string_view lineAt(std::size_t line) const {
        return trim(text_.substr(lineStarts_[line], lineStarts_[line + 1] - lineStarts_[line]));
    }

    std::size_t lineStart(int line) const {
        return lineStarts_[std::min(static_cast<std::size_t>(line) - 1, lineStarts_.size() - 1)];
    }

    /// Columns count characters, not bytes.
    std::size_t offsetOf(const Place& place) const {
        std::size_t at = lineStart(place.line);
        for (int column = 1; column < place.column && at < text_.size(); ++column) {
            do {
                ++at;
            } while (at < text_.size() && (static_cast<unsigned char>(text_[at]) & 0xC0U) == 0x80U);
        }
        return at;
    }

    std::string_view commentAfter(const Entry& entry) const {
        const std::size_t from = offsetOf(entry.end);
        const std::string_view rest =
            trim(text_.substr(from, lineStart(entry.end.line + 1) - from));
        return rest.starts_with('#') ? rest : std::string_view();
    }

    /// The text may hold the header of a new key already, with nothing under it.
    void fillEmptySections() {
        std::map<std::string_view, std::size_t> endOfHeader;
        for (std::size_t line = 0; line + 1 < lineStarts_.size(); ++line) {
            const std::string_view text = lineAt(line);
            if (text.starts_with('[')) {
                endOfHeader.emplace(text.substr(1, text.find(']') - 1), lineStarts_[line + 1]);
            }
        }
        Table rest;
        for (const Entry& entry : tail_.entries()) {
            if (const auto header = endOfHeader.find(keyToToml(sectionOf(entry.key)));
                header != endOfHeader.end()) {
                splices_.push_back(
                    {header->second, header->second,
                     fmt::format("{} = {}\n", keyToToml({entry.key.back()}), toToml(entry.value))});
            } else {
                rest.add(entry);
            }
        }
        tail_ = std::move(rest);
    }

    std::string_view text_;
    Table table_;
    std::vector<std::size_t> lineStarts_;
    std::map<Key, const Entry*> lastOfSection_;
    std::vector<Splice> splices_;
    Table head_;  ///< New keys outside any section, in a text that has none.
    Table tail_;  ///< New keys of new sections.
};

}  // namespace

std::string patchToml(std::string_view text, const Table& changes,
                      const std::vector<Key>& removals) {
    if (changes.empty() && removals.empty()) {
        return std::string(text);
    }
    const std::string wholeLines = fmt::format("{}{}", text, text.ends_with('\n') ? "" : "\n");
    Patcher patcher(wholeLines);
    for (const Key& key : removals) {
        patcher.remove(key);
    }
    for (const Entry& entry : changes.entries()) {
        patcher.set(entry);
    }
    if (!removals.empty()) {
        patcher.removeEmptiedSections(changes, removals);
    }
    return patcher.result();
}

std::string commentsOf(std::string_view text) {
    return Patcher(text).comments();
}

}  // namespace minolab::io
