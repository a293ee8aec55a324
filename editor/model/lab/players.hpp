// The Lab's players: the shipped ones as the user has edited them, and the user's own files.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "io/disk/files.hpp"
#include "lab/subjects.hpp"

namespace minolab::editor {

struct LabPlayer {
    using Profile = std::variant<bots::Profile, fruit::Profile>;

    std::string key;
    Profile profile;
    Profile original;  ///< Before the user's edits.

    bool isFruit() const { return std::holds_alternative<fruit::Profile>(profile); }
    std::string label() const;
    std::string_view description() const;
    /// The player's traits that have an effect.
    std::vector<const RuleInfo*> traits() const;
};

RuleValue valueOf(const LabPlayer::Profile& profile, const RuleInfo& trait);

class Players {
public:
    static constexpr std::string_view kOutsideKey = "outside";

    /// From the data folder. A trait that it lacks, or holds out of range, is as shipped.
    Players();

    std::vector<const LabPlayer*> ofGame(bool isFruit) const;
    /// The casual player, if that game has none with the key.
    const LabPlayer& find(std::string_view key, bool isFruit) const;
    void setTrait(const LabPlayer& player, const RuleInfo& trait, const RuleValue& value);
    /// Keeps a player's file, such as a fitted or a trained one's, in the data folder. Gives its
    /// key. Throws `InputError`.
    std::string add(const std::string& label, const std::string& fileText);

    /// Differs after each edit.
    int revision() const { return revision_; }
    /// If any has been edited since the last time. Throws `InputError`.
    void save();

private:
    void addFile(const io::Path& path, const std::string& text);

    std::vector<LabPlayer> players_;
    int revision_ = 0;
    int savedRevision_ = 0;
};

}  // namespace minolab::editor
