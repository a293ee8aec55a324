#include "fruit/state.hpp"

namespace minolab::fruit {

std::string_view describe(Ending ending) {
    switch (ending) {
        case Ending::None: return "Playing";
        case Ending::TimeUp: return "Time is up";
        case Ending::Stuck: return "No move left";
        case Ending::Emptied: return "Every fruit cleared";
        case Ending::GoalMet: return "Goal reached";
        case Ending::OutOfDrags: return "No drag left";
    }
    return "";
}

}  // namespace minolab::fruit
