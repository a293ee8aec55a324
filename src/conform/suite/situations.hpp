// Finds the cases that catch mistakes of logic, which no change to a rule's value expresses.
#pragma once

#include "conform/case.hpp"
#include "conform/suite/occasions.hpp"

namespace minolab::conform {

/// Something that a game remembers and no state shows, such as the lock timer.
struct Memory;

/// A situation is a memory at an occasion, such as "the combo at a hold". To meet one proves
/// little, so a case counts only if it plays differently once that memory lapses there.
class Situations {
public:
    Situations();

    /// The frame by which the case has shown all that no noted case has; 0 if there is nothing.
    Frame framesOfNews(Engine& engine, const Case& played);
    /// Takes the case as part of the suite, and adds what is new in it to its `checks`.
    void note(Engine& engine, Case& played);
    int shown() const { return static_cast<int>(names_.size()); }

private:
    /// It is zeroed before or after the frame, keeps its old value, or is 1 where it should be 0.
    enum class Fault : std::uint8_t { LostBefore, LostAfter, NotUpdated, Set };

    struct Lapse {
        const Memory* memory = nullptr;
        std::size_t occasion = 0;
        Fault fault = Fault::LostBefore;
        bool caught = false;
    };

    struct News {
        std::set<std::string> names;
        std::vector<Lapse*> lapses;
        Frame frames = 0;
    };

    News newsIn(Engine& engine, const Case& played);
    Frame frameThatShows(const blocks::Rules& rules, const Case& played, const Lapse& lapse) const;

    std::vector<Lapse> lapses_;
    std::set<std::string> names_;
    /// Of the case in hand: the state after each frame from 0, and the frames of each occasion.
    std::vector<blocks::State> states_;
    std::vector<std::vector<Frame>> framesOf_;
};

}  // namespace minolab::conform
