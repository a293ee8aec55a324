#include "conform/shrink.hpp"

#include <deque>

namespace minolab::conform {
namespace {

constexpr int kMostTries = 600;

class Shrinker {
public:
    Shrinker(Engine& engine, Case played, const Differs& differs, const Progress& progress)
        : engine_(engine), best_(std::move(played)), differs_(differs), progress_(progress) {}

    Case run() && {
        if (accepts(best_)) {
            startLater();
            startAtUsualLevel();
            dropFrames();
            releaseButtons();
            emptyBoard();
            dropFrames();
            Case trimmed = best_;
            trimQueue(engine_, trimmed);
            triesLeft_ = 1;
            accepts(std::move(trimmed));
        }
        return std::move(best_);
    }

private:
    bool accepts(Case smaller) {
        if (triesLeft_ <= 0 || smaller.inputs.empty() || progress_.cancelled()) {
            return false;
        }
        --triesLeft_;
        const std::optional<Frame> frame = differs_(smaller);
        if (frame) {
            smaller.inputs.resize(std::clamp(*frame, 1, smaller.length()));
            best_ = std::move(smaller);
        }
        return frame.has_value();
    }

    /// From the position in which one of the last few pieces appeared.
    void startLater() {
        constexpr std::size_t kMostPiecesBack = 12;
        std::deque<Case> starts;
        engine_.play(best_, [&](const blocks::State& state) {
            if (state.events.has(blocks::Event::Spawn) && state.piece) {
                const auto coming = state.dealer.restOfOpening();
                const std::span<const blocks::PieceId> known =
                    coming.size() >= blocks::kMaxPreviews ? coming : state.dealer.coming();
                blocks::Queue queue(known.begin(), std::ranges::find(known, blocks::PieceId::None));
                queue.insert(queue.begin(), state.piece->id);
                const bool playsThisFrame = !state.events.has(blocks::Event::Lock) &&
                                            !state.events.has(blocks::Event::Hold);
                starts.push_front({best_.name,
                                   {state.board, blocks::toText(queue), state.held},
                                   best_.seed,
                                   state.level,
                                   {best_.inputs.begin() + state.frame - (playsThisFrame ? 1 : 0),
                                    best_.inputs.end()}});
                starts.resize(std::min(starts.size(), kMostPiecesBack));
            }
            return true;
        });
        for (Case& later : starts) {
            if (accepts(std::move(later))) {
                return;
            }
        }
    }

    void startAtUsualLevel() {
        if (best_.level) {
            Case plainer = best_;
            plainer.level.reset();
            accepts(std::move(plainer));
        }
    }

    void dropFrames() {
        for (Frame span = std::max(best_.length() / 2, 1); span > 0; span /= 2) {
            for (Frame from = 0; from + span <= best_.length() && triesLeft_ > kMostTries / 4;) {
                Case smaller = best_;
                smaller.inputs.erase(smaller.inputs.begin() + from,
                                     smaller.inputs.begin() + from + span);
                from += accepts(std::move(smaller)) ? 0 : span;
            }
        }
    }

    void releaseButtons() {
        for (const blocks::ButtonName& name : blocks::kButtons) {
            Case smaller = best_;
            for (blocks::Input& input : smaller.inputs) {
                input = input.buttons().without({name.button});
            }
            if (smaller.inputs != best_.inputs) {
                accepts(std::move(smaller));
            }
        }
    }

    void emptyBoard() {
        const auto tryWithout = [&](Point from, Point to) {
            Case smaller = best_;
            for (int y = from.y; y <= to.y; ++y) {
                for (int x = from.x; x <= to.x; ++x) {
                    smaller.start.board.set({x, y}, {});
                }
            }
            if (smaller.start.board != best_.start.board) {
                accepts(std::move(smaller));
            }
        };
        const Size size = best_.start.board.size();
        tryWithout({0, 0}, {size.width - 1, size.height - 1});
        for (int y = size.height - 1; y >= 0; --y) {
            tryWithout({0, y}, {size.width - 1, y});
        }
        for (int cell = size.width * size.height - 1; cell >= 0; --cell) {
            const Point at{cell % size.width, cell / size.width};
            tryWithout(at, at);
        }
    }

    Engine& engine_;
    Case best_;
    const Differs& differs_;
    const Progress& progress_;
    int triesLeft_ = kMostTries;
};

}  // namespace

Case shrink(Engine& engine, Case played, const Differs& differs, const Progress& progress) {
    return Shrinker(engine, std::move(played), differs, progress).run();
}

void trimQueue(Engine& engine, Case& played) {
    const blocks::State first = engine.begin(played);
    if (!first.piece || played.start.queue.empty()) {
        return;
    }
    const auto rest = first.dealer.restOfOpening();
    blocks::Queue queue(rest.begin(), rest.end());
    queue.insert(queue.begin(), first.piece->id);
    const blocks::State last =
        engine.play(played, [](const blocks::State& /*state*/) { return true; });
    const std::size_t dealt = queue.size() - last.dealer.restOfOpening().size();
    const std::size_t shown = engine.rules().settingsAt(last.level).deal.previews;
    queue.resize(std::min(queue.size(), dealt + shown + 1));
    played.start.queue = blocks::toText(queue);
}

}  // namespace minolab::conform
