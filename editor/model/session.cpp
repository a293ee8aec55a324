#include "model/session.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "base/random.hpp"
#include "timeline/divergence.hpp"

namespace minolab::editor {

namespace {

Random& seedSource() {
    static Random source(Seed{std::random_device()()});
    return source;
}

}  // namespace

Seed freshSeed() {
    constexpr int kSeeds = 1'000'000;
    return Seed{static_cast<unsigned>(seedSource().below(kSeeds))};
}

void drawFreshSeedsFrom(Seed seed) {
    seedSource() = Random(seed);
}

template <Playable G>
void Session<G>::edit(const std::string& label, const std::function<void(Document&)>& change) {
    auto proposal = draft_.propose(change);
    if (!proposal) {
        return;
    }
    const Document& next = proposal->document;
    const bool seedEdited = next.seed && next.seed != document().seed;
    const bool restarts =
        proposal->isValid && (proposal->editsStart || seedEdited || gameOutgrown(next.spec));
    const bool rulesEdited = proposal->isValid && next.spec != rules()->spec;

    remember(label, restarts ? UndoScope::Game : UndoScope::Document);
    project_.levels[project_.current] = draft_.accept(std::move(*proposal));
    playedRules_ = withHandling(rules(), handling_);
    showOpening();
    if (restarts) {
        deal(document().seed.value_or(timeline_->recording().seed));
    } else if (rulesEdited) {
        passRulesToGame();
    }
}

template <Playable G>
bool Session<G>::hasPaintedGame() const {
    return std::ranges::any_of(timeline_->recording().edits,
                               [](const Edit<G>& edit) { return edit.rules() == nullptr; });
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
    Recording<G> recording{playedRules_, validDocument().start, seed};
    G::fit(*rules(), recording.start);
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
        dropFuture();
    }
    // The future may have held rule edits, and new play must follow the rules that are shown.
    const typename G::Spec& inForce = timeline_->rules()->spec;
    if (timeline_->rules() != playedRules_ && inForce != playedRules_->spec &&
        !gameOutgrown(rules()->spec)) {
        timeline_->editRules(playedRules_);
    }
}

template <Playable G>
void Session<G>::dropFuture() {
    timeline_->dropFuture();
    watchedGame_.reset();
}

template <Playable G>
void Session<G>::setHandling(std::optional<Handling> handling) {
    if (std::exchange(handling_, handling) != handling) {
        playedRules_ = withHandling(rules(), handling_);
        if (timeline_->lastFrame() == 0) {
            passRulesToGame();
        }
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
void Session<G>::applyAll(const std::string& label,
                          const std::vector<typename G::Change>& changes) {
    if (changes.empty()) {
        return;
    }
    remember(label, UndoScope::Game);
    const Frame cursor = timeline_->frame();
    Recording<G> recording = timeline_->recording();
    auto place = std::ranges::upper_bound(recording.edits, cursor, {}, &Edit<G>::frame);
    for (const typename G::Change& change : changes) {
        place = recording.edits.insert(place, {cursor, change}) + 1;
    }
    timeline_->replace(std::move(recording), cursor);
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
    draft_.load(project_.level());
    playedRules_ = withHandling(rules(), handling_);
    deal(validDocument().seed.value_or(freshSeed()));
    loadedRevision_ = revision();
    mode_ = Mode::Paused;
}

template <Playable G>
void Session<G>::follow() {
    const RulesPtr<G> before = rules();
    draft_.load(project_.level());
    playedRules_ = withHandling(rules(), handling_);
    showOpening();
    if (gameOutgrown(rules()->spec) || timeline_->lastFrame() == 0) {
        deal(validDocument().seed.value_or(timeline_->recording().seed));
    } else if (rules() != before) {
        passRulesToGame();
    }
}

template <Playable G>
void Session<G>::restoreGame(GameSnapshot<G> game) {
    timeline_.emplace(std::move(game.recording));
    timeline_->seek(game.cursor);
    ++gameNumber_;
    gameOrigin_ = game.origin.value_or(gameNumber_);
}

template <Playable G>
Snapshot Session<G>::snapshot() const {
    return {project_, GameSnapshot<G>{timeline_->recording(), timeline_->frame(), gameOrigin_}};
}

template <Playable G>
void Session<G>::remember(const std::string& label, UndoScope scope) {
    history_.remember(label, scope, [this] { return snapshot(); });
}

template <Playable G>
void Session<G>::showOpening() {
    typename G::Start start = validDocument().start;
    G::fit(*rules(), start);
    opening_ = G::begin(*rules(), start, timeline_->recording().seed);
}

template <Playable G>
void Session<G>::passRulesToGame() {
    // A recorded future that was played without this handling must not be given it.
    const RulesPtr<G>& inForce = timeline_->rules();
    const bool isHandled = timeline_->atEnd() || withHandling(inForce, handling_) == inForce;
    const RulesPtr<G>& edited = isHandled ? playedRules_ : rules();
    if (timeline_->frame() == 0) {
        // Nothing has happened yet, so even the first piece follows the new rules.
        timeline_->replace(underRules(timeline_->recording(), edited), 0);
    } else {
        timeline_->editRules(edited);
    }
}

template <Playable G>
bool Session<G>::gameOutgrown(const typename G::Spec& spec) const {
    return G::needsNewGame(timeline_->rules()->spec, spec);
}

template class Session<blocks::Game>;
template class Session<fruit::Game>;

}  // namespace minolab::editor
