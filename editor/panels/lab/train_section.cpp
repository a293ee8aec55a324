#include "panels/lab/train_section.hpp"

#include <fmt/format.h>

#include "search/bots/player_file.hpp"
#include "search/training/training.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

constexpr int kMaxPanelRounds = 400;

}  // namespace

TrainSection::TrainSection(const Lab& lab, const OpenFile& file)
    : lab_(lab), file_(file), rounds_(training::Course{}.rounds) {}

void TrainSection::start(Lab& lab, Jobs& jobs) {
    playtest::Trial trial = *lab.setup().subject().blocksTrial();
    trial.cap.pieces = training::kUsualPieces;
    trial.fixedDeal.reset();
    const std::string name =
        fmt::format("{} for {}", bots::findProfile(trial.player.name).label, file_.name());
    const auto work = [trial, rounds = rounds_](Progress& progress) {
        return train(trial, training::Course{.rounds = rounds}, {.progress = &progress});
    };
    const auto done = [this, &lab, trial, name](const training::Graduate& graduate) {
        if (graduate.rounds > 0) {
            lab.choices.player = lab.players.add(name, toPlayerFile(graduate.player));
            outcome_ = describe(graduate, trial) + " It is now in the list of players.";
        }
    };
    outcome_.clear();
    job_ = jobs.start("Training a player", work, done, OnCancel::Deliver);
}

void TrainSection::draw(Actions& actions) {
    const bool canTrain = lab_.setup().subject().blocksTrial() != nullptr &&
                          lab_.player().key != Players::kOutsideKey;
    if (!canTrain || !section("Train", false)) {
        return;
    }
    dimText(
        "Improves this player at its aim under these rules, and keeps the result as a new one.");
    numberRow("Rounds", rounds_, {1, kMaxPanelRounds}, "Each takes a few seconds.");
    if (job_.running()) {
        if (button("Stop", "Keep what it has learnt so far", {.name = "Train stop"})) {
            job_.cancel();
        }
        ImGui::SameLine();
        gauge(fmt::format("Training: {:.0f}%", 100 * job_.fraction()), job_.fraction());
    } else if (button("Start training", {}, {.width = kFullWidth})) {
        actions.add([this](Lab& lab, Jobs& jobs) { start(lab, jobs); });
    }
    if (!outcome_.empty()) {
        text(outcome_);
    }
}

}  // namespace minolab::editor
