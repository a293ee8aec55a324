#include "conform/suite/situations.hpp"

#include <fmt/format.h>

#include "blocks/moves.hpp"

namespace minolab::conform {

struct Memory {
    std::string_view name;
    Concern concern = Concern::Piece;
    std::int64_t (*read)(const blocks::State&) = nullptr;
    void (*write)(blocks::State&, std::int64_t) = nullptr;
};

namespace {

/// `find(state)` points to the value, or is null while there is none.
template <class Find>
constexpr Memory memoryAt(std::string_view name, Concern concern, Find /*find*/) {
    return {name, concern,
            [](const blocks::State& state) -> std::int64_t {
                const auto* value = Find{}(state);
                return value != nullptr ? static_cast<std::int64_t>(*value) : 0;
            },
            [](blocks::State& state, std::int64_t number) {
                if (auto* value = Find{}(state)) {
                    *value = static_cast<std::remove_reference_t<decltype(*value)>>(number);
                }
            }};
}

template <auto Member>
constexpr Memory memoryOfPiece(std::string_view name) {
    return memoryAt(name, Concern::Piece,
                    [](auto& state) { return state.piece ? &(*state.piece.*Member) : nullptr; });
}

template <auto Member>
constexpr Memory memoryOfGame(std::string_view name, Concern concern) {
    return memoryAt(name, concern, [](auto& state) { return &(state.*Member); });
}

template <auto Member>
constexpr Memory memoryOfRepeat(std::string_view name) {
    return memoryAt(name, Concern::Steering, [](auto& state) { return &(state.repeat.*Member); });
}

constexpr std::array kMemories{
    memoryOfPiece<&blocks::ActivePiece::lastMove>("whether the last move was a rotation"),
    memoryOfPiece<&blocks::ActivePiece::touchedDown>("whether the piece has landed"),
    memoryOfPiece<&blocks::ActivePiece::lockTimer>("the lock timer"),
    memoryOfPiece<&blocks::ActivePiece::lockResets>("the count of resets"),
    memoryOfGame<&blocks::State::dropTimer>("the drop timer", Concern::Piece),
    memoryOfRepeat<&blocks::AutoRepeat::direction>("the direction"),
    memoryOfRepeat<&blocks::AutoRepeat::charge>("the DAS charge"),
    memoryOfGame<&blocks::State::holdUsed>("whether hold is used", Concern::Chains),
    memoryOfGame<&blocks::State::combo>("the combo", Concern::Chains),
    memoryOfGame<&blocks::State::lastClearDifficult>("back-to-back", Concern::Chains),
};

/// Of two games that have agreed so far. While their locks agree, so do their boards.
bool playsAlike(const blocks::State& one, const blocks::State& other) {
    const auto shownOf = [](const blocks::State& state) {
        return std::tuple(state.piece ? state.piece->id : blocks::PieceId::None,
                          state.piece ? state.piece->pose : blocks::Pose{}, state.held, state.score,
                          state.attack, state.piecesLocked, state.isOver());
    };
    return shownOf(one) == shownOf(other);
}

/// A kind of lock that needs no memory to go wrong; empty for any other frame.
std::string nameOfRareLock(const Passage& frame) {
    const blocks::FrameEvents& events = frame.after.events;
    if (events.has(blocks::Event::Spin) && frame.before.piece &&
        frame.before.piece->id == events.piece) {
        const blocks::PieceMoves moves(frame.rules, frame.before);
        const bool byKick = frame.before.piece->lastMove == blocks::LastMove::FullSpinKick;
        return fmt::format("a {} spin in orientation {} with {} corners{}", keyOf(events.spin),
                           symbolOf(events.lockedAt.orientation),
                           moves.cornersAt(events.lockedAt).filled,
                           byKick ? ", by a full-spin kick" : "");
    }
    const blocks::LevelRules& level = frame.rules.settings().level;
    const bool wouldRise = events.lines > 0 && frame.before.level == level.max && level.every > 0 &&
                           level.advance == blocks::LevelAdvance::Lines &&
                           frame.after.lines / level.every > frame.before.lines / level.every;
    return wouldRise ? "a level's worth of lines at the last level" : "";
}

}  // namespace

Situations::Situations() : framesOf_(occasions().size()) {
    for (const Memory& memory : kMemories) {
        for (std::size_t occasion = 0; occasion < occasions().size(); ++occasion) {
            for (const Fault fault :
                 {Fault::LostBefore, Fault::LostAfter, Fault::NotUpdated, Fault::Set}) {
                if (std::ranges::count(occasions()[occasion].concerns, memory.concern) > 0) {
                    lapses_.push_back({&memory, occasion, fault});
                }
            }
        }
    }
}

Frame Situations::framesOfNews(Engine& engine, const Case& played) {
    return newsIn(engine, played).frames;
}

void Situations::note(Engine& engine, Case& played) {
    const News news = newsIn(engine, played);
    for (Lapse* lapse : news.lapses) {
        lapse->caught = true;
    }
    names_.insert(news.names.begin(), news.names.end());
    played.checks.insert(played.checks.end(), news.names.begin(), news.names.end());
}

Situations::News Situations::newsIn(Engine& engine, const Case& played) {
    News news;
    states_.assign(1, engine.begin(played));
    std::ranges::for_each(framesOf_, &std::vector<Frame>::clear);
    engine.play(played, [&](const blocks::State& state) {
        const Passage frame{engine.rules(), states_.back(), state};
        for (std::size_t occasion = 0; occasion < framesOf_.size(); ++occasion) {
            if (occasions()[occasion].happensIn(frame)) {
                framesOf_[occasion].push_back(state.frame);
            }
        }
        if (const std::string name = nameOfRareLock(frame);
            !name.empty() && !names_.contains(name) && news.names.insert(name).second) {
            news.frames = state.frame;
        }
        states_.push_back(state);
        return true;
    });
    for (Lapse& lapse : lapses_) {
        if (const Frame frame = lapse.caught ? 0 : frameThatShows(engine.rules(), played, lapse);
            frame > 0) {
            news.names.insert(
                fmt::format("{} at {}", lapse.memory->name, occasions()[lapse.occasion].name));
            news.lapses.push_back(&lapse);
            news.frames = std::max(news.frames, frame);
        }
    }
    return news;
}

/// The first frame that differs if the memory lapses at each such occasion; 0 if none does.
Frame Situations::frameThatShows(const blocks::Rules& rules, const Case& played,
                                 const Lapse& lapse) const {
    const Memory& memory = *lapse.memory;
    const std::vector<Frame>& frames = framesOf_[lapse.occasion];
    const auto spoilt = [&](std::int64_t before, std::int64_t after) -> std::int64_t {
        switch (lapse.fault) {
            case Fault::LostBefore: return after;
            case Fault::LostAfter: return 0;
            case Fault::NotUpdated: return before;
            case Fault::Set: break;
        }
        return after == 0 ? 1 : after;
    };
    const auto first = std::ranges::find_if(frames, [&](Frame frame) {
        const std::int64_t before = memory.read(states_[frame - 1]);
        const std::int64_t after = memory.read(states_[frame]);
        return lapse.fault == Fault::LostBefore ? before != 0 : spoilt(before, after) != after;
    });
    if (first == frames.end()) {
        return 0;
    }
    blocks::State state = states_[*first - 1];
    for (Frame frame = *first; frame < std::ssize(states_); ++frame) {
        const bool lapses = std::ranges::binary_search(frames, frame);
        const std::int64_t before = memory.read(state);
        if (lapses && lapse.fault == Fault::LostBefore) {
            memory.write(state, 0);
        }
        tick(rules, state, played.inputs[frame - 1]);
        if (!playsAlike(state, states_[frame])) {
            return frame;
        }
        if (lapses) {
            memory.write(state, spoilt(before, memory.read(state)));
        }
    }
    return 0;
}

}  // namespace minolab::conform
