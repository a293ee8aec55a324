#include "model/session.hpp"

#include <random>

#include "timeline/divergence.hpp"

namespace minolab::editor {

Seed freshSeed() {
    constexpr unsigned kSeeds = 1'000'000;
    return Seed{std::random_device()() % kSeeds};
}

template <Playable G>
void Session<G>::edit(const std::string& label, const std::function<void(Document&)>& change) {
    Document draft = document();
    change(draft);
    if (draft == document()) {
        return;
    }
    const bool startEdited = draft.start != document().start;
    if (startEdited) {
        uncroppedStart_ = draft.start;
    }
    const Compiled<typename G::Rules> compiled = G::compile(draft.spec);
    if (compiled.rules && draft.spec != document().spec) {
        draft.start = uncroppedStart_;
        G::fit(*compiled.rules, draft.start);
    }
    const bool isValid = compiled.rules && !hasErrors(G::check(*compiled.rules, draft.start));
    const bool seedEdited = draft.seed && draft.seed != document().seed;
    const bool restarts = isValid && (startEdited || seedEdited || gameOutgrown(draft.spec));
    const bool rulesEdited = isValid && draft.spec != rules_->spec;

    remember(label, restarts ? UndoScope::Game : UndoScope::Document);
    Level& level = project_.levels[project_.current];
    level.draft = std::make_shared<const io::AnyDocument>(std::move(draft));
    level.valid = isValid ? level.draft : level.valid;
    takeLevel(compiled);
    if (restarts) {
        deal(document().seed.value_or(timeline_->recording().seed));
    } else if (rulesEdited) {
        passRulesToGame();
    }
}

template <Playable G>
void Session<G>::newGame(std::optional<Seed> seed) {
    if (timeline_->lastFrame() > 0) {
        history_.endGesture();
        rememberGame("New game");
        history_.endGesture();
    }
    deal(seed.value_or(validDocument().seed.value_or(freshSeed())));
}

template <Playable G>
void Session<G>::deal(Seed seed) {
    Recording<G> recording{rules_, validDocument().start, seed};
    G::fit(*rules_, recording.start);
    restoreGame({std::move(recording)});
    opening_ = timeline_->state();
}

template <Playable G>
void Session<G>::watch(const std::string& label, Recording<G> recording) {
    remember(label, UndoScope::Game);
    restoreGame({std::move(recording)});
    watchedGame_ = gameNumber_;
    mode_ = Mode::Paused;
}

template <Playable G>
void Session<G>::record(Input input) {
    if (G::isOver(timeline_->state())) {
        return;
    }
    takeOver();
    timeline_->play(input);
}

template <Playable G>
void Session<G>::takeOver() {
    if (!timeline_->atEnd()) {
        remember("Play over the future", UndoScope::Game);
        timeline_->dropFuture();
        watchedGame_.reset();
    }
    // The future may have held rule edits, and new play must follow the rules that are shown.
    const typename G::Spec& inForce = timeline_->rules()->spec;
    if (timeline_->rules() != rules_ && inForce != rules_->spec && !gameOutgrown(rules_->spec)) {
        timeline_->editRules(rules_);
    }
}

template <Playable G>
void Session<G>::apply(const std::string& label, const typename G::Change& change) {
    State changed = timeline_->state();
    G::apply(*timeline_->rules(), changed, change);
    if (changed != timeline_->state()) {
        remember(label, UndoScope::Game);
        timeline_->apply(change);
    }
}

template <Playable G>
void Session<G>::editInputs(Frame first, Frame last, const std::function<Input(Input)>& change) {
    remember("Change past input", UndoScope::Game);
    timeline_->editInputs(std::max(first, 1), std::min(last, kMaxFrames), change);
}

template <Playable G>
void Session<G>::setBookmarks(std::vector<Bookmark> bookmarks) {
    remember("Bookmark", UndoScope::Game);
    timeline_->setBookmarks(std::move(bookmarks));
}

template <Playable G>
void Session<G>::load() {
    takeLevel();
    deal(validDocument().seed.value_or(freshSeed()));
    loadedRevision_ = revision_;
    mode_ = Mode::Paused;
}

template <Playable G>
void Session<G>::follow() {
    const RulesPtr<G> before = rules_;
    takeLevel();
    if (gameOutgrown(rules_->spec) || timeline_->lastFrame() == 0) {
        deal(validDocument().seed.value_or(timeline_->recording().seed));
    } else if (rules_ != before) {
        passRulesToGame();
    }
}

template <Playable G>
void Session<G>::restoreGame(GameSnapshot<G> game) {
    timeline_.emplace(std::move(game.recording));
    timeline_->seek(game.cursor);
    ++gameNumber_;
}

template <Playable G>
Snapshot Session<G>::snapshot() const {
    return {project_, GameSnapshot<G>{timeline_->recording(), timeline_->frame()}};
}

template <Playable G>
void Session<G>::remember(const std::string& label, UndoScope scope) {
    history_.remember(label, scope, [this] { return snapshot(); });
}

template <Playable G>
void Session<G>::takeLevel() {
    const Document& draft = std::get<Document>(*project_.level().draft);
    uncroppedStart_ = draft.start;
    takeLevel(G::compile(draft.spec));
}

template <Playable G>
void Session<G>::takeLevel(const Compiled<typename G::Rules>& draftRules) {
    retired_.push_back(std::exchange(level_, project_.level()));
    faults_ = draftRules.diagnostics;
    if (draftRules.rules) {
        const Diagnostics startFaults = G::check(*draftRules.rules, document().start);
        faults_.insert(faults_.end(), startFaults.begin(), startFaults.end());
    }
    if (!rules_ || rules_->spec != validDocument().spec) {
        const bool draftIsValid = level_.draft == level_.valid;
        rules_ = draftIsValid ? draftRules.orThrow() : G::compile(validDocument().spec).orThrow();
    }
    typename G::Start start = validDocument().start;
    G::fit(*rules_, start);
    opening_ = G::begin(*rules_, start, timeline_ ? timeline_->recording().seed : Seed{});
    warnOfCropping();
    ++revision_;
}

template <Playable G>
void Session<G>::warnOfCropping() {
    typename G::Start start = document().start;
    if (start == uncroppedStart_) {
        uncroppedRules_ = rules_;
        return;
    }
    G::fit(*uncroppedRules_, start);
    if (start != uncroppedStart_) {
        faults_.push_back({.message = "these rules cut away part of the starting position; change "
                                      "them back to restore it",
                           .severity = Severity::Warning});
    }
}

template <Playable G>
void Session<G>::passRulesToGame() {
    if (timeline_->frame() == 0) {
        // Nothing has happened yet, so even the first piece follows the new rules.
        timeline_->replace(underRules(timeline_->recording(), rules_), 0);
    } else {
        timeline_->editRules(rules_);
    }
}

template <Playable G>
bool Session<G>::gameOutgrown(const typename G::Spec& spec) const {
    return G::needsNewGame(timeline_->rules()->spec, spec);
}

template class Session<blocks::Game>;
template class Session<fruit::Game>;

}  // namespace minolab::editor
