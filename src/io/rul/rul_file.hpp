// The keys of a NullpoMino .rul file, and the notes on what becomes of them.
#pragma once

#include <map>

#include "blocks/spec.hpp"
#include "io/text/properties.hpp"

namespace minolab::io {

inline constexpr std::string_view kRulPrefix = "0.ruleopt.";

/// Keys are given without the prefix. Each getter takes NullpoMino's default for its key.
class RulFile {
public:
    /// Throws `InputError` if the text has no rule at all.
    RulFile(std::string_view text, const std::string& source);

    std::string text(const std::string& key);
    bool flag(const std::string& key, bool fallback);
    int whole(const std::string& key, int fallback);
    double number(const std::string& key, double fallback);
    /// Clamped, with a note.
    int wholeWithin(const std::string& key, int fallback, int low, int high);
    /// A Java class's name without its package.
    std::string className(const std::string& key);

    /// The key of an option that no rule here has. Unless the option is as the engine behaves, it
    /// gets a note that says what happens `instead`.
    void expectFlag(const std::string& key, bool fallback, bool asTheEngine,
                    std::string_view instead);
    /// Returns how many keys start so.
    int ignoreAll(std::string_view start);

    /// "KEY=VALUE `what`", at the key's line. The key has been read.
    void note(const std::string& key, std::string_view what);
    void notCarried(const std::string& key, std::string_view instead);
    void noteOnFile(std::string message);
    Place placeOf(const std::string& key) const;
    /// In order of key, with one more for any keys that nothing read.
    Diagnostics finish();

private:
    const Property* take(const std::string& key, std::string fallback);

    std::string source_;
    Properties properties_;
    std::map<std::string, std::string> valuesRead_;
    Diagnostics notes_;
};

/// Shapes, colours, spawn places and kicks. The board's rules are already set.
void importRulPieces(RulFile& file, blocks::Spec& spec);

/// The kicks of each of `spec.pieces`, by NullpoMino's directions rather than our orientations.
/// Also gives the pieces their centre-column rule.
std::vector<blocks::TurnKicks> importRulKicks(RulFile& file, blocks::Spec& spec);

}  // namespace minolab::io
