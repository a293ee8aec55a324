// All that the editor knows. Only the app holds it: a panel reads the parts that it is given, and
// changes them through actions.
#pragma once

#include <tuple>

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/lab/kept_games.hpp"
#include "model/lab/lab.hpp"
#include "model/lab/lab_actions.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/preferences.hpp"
#include "model/sandbox.hpp"
#include "model/sharing.hpp"
#include "model/storage.hpp"

namespace minolab::editor {

/// The wall time since the last frame; 0 while a dialog is open.
struct FrameTime {
    double seconds = 0;
};

struct Model {
    FrameTime time;
    Preferences preferences = loadPreferences();
    Layout layout{preferences};
    OpenFile file;
    Jobs jobs;
    Dialogs dialogs;
    Storage storage{file, jobs, dialogs, preferences};
    Sharing sharing{file, jobs, dialogs};
    Lab lab{file, jobs, dialogs};
    LabActions labActions{lab, file, jobs, dialogs, layout, sharing};
    KeptGames keptGames{file, jobs, dialogs};

    /// The member, or the part of either game's sandbox, that has this type.
    template <class Part>
    Part& part() {
        BlocksSandbox& blocks = file.sandbox<blocks::Game>();
        FruitSandbox& fruit = file.sandbox<fruit::Game>();
        return std::get<Part&>(
            std::tie(time, preferences, layout, file, jobs, dialogs, storage, sharing, lab,
                     labActions, keptGames, blocks.session, blocks.playback, blocks.debugger,
                     blocks.painter, fruit.session, fruit.playback, fruit.debugger, fruit.painter));
    }
};

}  // namespace minolab::editor
