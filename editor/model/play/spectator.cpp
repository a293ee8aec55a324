#include "model/play/spectator.hpp"

#include <algorithm>

#include "io/documents/writing.hpp"
#include "io/text/digest.hpp"

namespace minolab::editor {
namespace {

/// Of all that decides how hard the level is, and not of its title or its file.
template <Playable G>
std::string digestOf(const io::Document<G>& level) {
    return "level-" + io::digestOf(io::writeContent(io::AnyDocument(io::Document<G>{
                          .spec = level.spec, .start = level.start, .seed = level.seed})));
}

}  // namespace

template <Playable G>
void Spectator<G>::follow(bool isLive) {
    const Position now = session_.position();
    const Position before{now.game, now.revision, now.frame - 1};
    if (now == followed_ && G::isOver(session_.state()) && !session_.isPlaying()) {
        return;
    }
    const bool isNewGame = std::exchange(followed_, now).game != now.game;
    const bool goesOn = isNewGame ? now.frame == 1 : unaided_ == before;
    unaided_ = isLive && goesOn ? std::optional(now) : std::nullopt;
    const typename G::Rules& rules = *session_.stateRules();
    feedback_.follow(rules, session_.state());
    for (const scene::Cue cue : scene::cuesOf(rules, session_.state())) {
        if (std::ranges::count(cues_, cue) == 0) {
            cues_.push_back(cue);
        }
    }
}

template <Playable G>
bool Spectator<G>::isUnaided() const {
    return unaided_ == session_.position() && session_.timeline().recording().edits.empty();
}

template <Playable G>
void Spectator<G>::update(double seconds, PlayerPreferences& player) {
    feedback_.letPass(seconds);
    feedback_.follow(*session_.stateRules(), session_.state());

    const bool hasResult = G::isOver(session_.state()) && isUnaided();
    if ((hasResult || !player.bests.empty()) &&
        std::exchange(digestedRevision_, session_.revision()) != session_.revision()) {
        digest_ = digestOf(session_.validDocument());
    }
    if (hasResult &&
        player.offerResult(digest_, scene::resultOf(*session_.stateRules(), session_.state()))) {
        bestGame_ = followed_.game;
    }
    const scene::Result* best = player.bestOn(digest_);
    best_ = best != nullptr ? best->text() : "";
}

template class Spectator<blocks::Game>;
template class Spectator<fruit::Game>;

}  // namespace minolab::editor
