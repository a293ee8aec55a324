#pragma once

#include "conform/suite/rehearsal.hpp"

namespace minolab::conform {

/// The shortest way, by shifts, rotations and rows of soft drop, to each pose that the active piece
/// can reach. It takes no account of gravity, so a route may fail when it is followed.
class Routes {
public:
    explicit Routes(const Rehearsal& rehearsal);

    bool reach(blocks::Pose pose) const;
    /// The pose must be one that they reach.
    void follow(Rehearsal& rehearsal, blocks::Pose pose) const;

private:
    struct Leg {
        blocks::Pose to;
        std::size_t after = 0;  ///< The leg before it. The first leg is the start, with no press.
        blocks::Button button = blocks::Button::Soft;
    };

    std::vector<Leg> legs_;
};

}  // namespace minolab::conform
