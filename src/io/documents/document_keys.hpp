// A document as the keys of a file, or of one level in a pack.
#pragma once

#include <functional>
#include <map>

#include "io/disk/library.hpp"
#include "io/documents/content.hpp"
#include "io/documents/header.hpp"

namespace minolab::io {

/// Finds the presets that one file extends, and reads each only once.
class Bases {
public:
    /// `parent` is for a file that is itself being extended.
    explicit Bases(const Source& source, const Bases* parent = nullptr);
    Bases(const Source& source, const BaseLookup& lookup, const Bases* parent = nullptr);

    /// Throws `InputError`, also for a cycle or a chain that is too long.
    const AnyDocument& find(const std::string& name);
    /// Those found so far, and those that they extend; but not shipped ones.
    const std::vector<Path>& files() const { return files_; }

private:
    AnyDocument read(const std::string& name);

    BaseLookup lookup_;
    Source extender_;  ///< Without its text.
    const Bases* parent_;
    std::map<std::string, AnyDocument> found_;
    std::map<std::string, Diagnostics> lost_;
    std::vector<Path> files_;
};

/// Takes all the keys but the header. Faults are left in the reader.
AnyDocument readDocument(KeyReader& reader, GameKind game, Bases& bases);

/// The keys beside the base, the rules and the start, over what `document` has.
template <Playable G>
void readDetails(KeyReader& reader, Document<G>& document);

using TakeLevel = std::function<void(const Key& section, AnyDocument level)>;
/// Hands a pack's levels over one at a time, and returns its title and notes. Throws `InputError`.
Pack readPack(const Table& table, KeyReader& reader, GameKind usualGame, Bases& bases,
              const TakeLevel& take);

/// Reads the rules over those in `spec`, then the start. Null if the rules are not valid.
template <Playable G>
RulesPtr<G> readSetup(KeyReader& reader, typename G::Spec& spec, typename G::Start& start);

struct Keys {
    Table all;
    Table implied;  ///< Those that need not be written, since a reader assumes them.

    Table needed() const { return all.without(implied); }
    void include(const Keys& other, const Key& prefix = {});
};

/// If its base cannot be found from the new place, the document is described whole.
Keys describeDocument(const AnyDocument& document, Bases& bases);
/// Its `needed()` keys, found much faster.
Table neededKeys(const AnyDocument& document, Bases& bases);

template <Playable G>
Keys describeSetup(const typename G::Spec& spec, const typename G::Spec& base,
                   const typename G::Start& start);

}  // namespace minolab::io
