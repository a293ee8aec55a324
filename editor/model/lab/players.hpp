// The players as the user has edited them, kept between runs.
#pragma once

#include <string_view>
#include <vector>

#include "search/bots/profile.hpp"

namespace minolab::editor {

class Players {
public:
    /// A trait that the data folder lacks, or holds out of range, is as shipped.
    Players();

    const bots::Profile& named(std::string_view name) const;
    void setTrait(std::string_view name, const Rule<bots::Profile>& trait, const RuleValue& value);
    /// Differs after each edit.
    int revision() const { return revision_; }
    /// If any has been edited since the last time. Throws `InputError`.
    void save();

private:
    std::vector<bots::Profile> players_;
    int revision_ = 0;
    int savedRevision_ = 0;
};

}  // namespace minolab::editor
