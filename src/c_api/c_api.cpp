#include <stdexcept>

#include "io/documents/reading.hpp"
#include "minolab/minolab.h"

// NOLINTBEGIN(readability-identifier-naming)
struct minolab_preset {
    std::shared_ptr<const minolab::blocks::Rules> rules;
    minolab::blocks::Start start;
};

struct minolab_game {
    std::shared_ptr<const minolab::blocks::Rules> rules;
    minolab::blocks::State state;
};
// NOLINTEND(readability-identifier-naming)

namespace {

using namespace minolab;

static_assert(sizeof(minolab_state::queue) > blocks::kMaxPreviews);
static_assert(std::size(minolab_state{}.cells) == blocks::kMaxShapeSide * blocks::kMaxShapeSide);

/// Of fixed size, so that reporting a lack of memory needs none.
thread_local blocks::ShortText<2000> lastError;

/// Gives what `work` returns, or `failure` if it throws.
template <class Result, class Work>
Result guarded(Result failure, Work work) noexcept {
    try {
        return work();
    } catch (const std::exception& error) {
        lastError = decltype(lastError)(std::string_view(error.what()).substr(0, 1996));
    } catch (...) {
        lastError = decltype(lastError)("an unknown error");
    }
    return failure;
}

template <class Work>
int statusOf(Work work) noexcept {
    return guarded(-1, [&] {
        work();
        return 0;
    });
}

template <class Pointee>
Pointee& required(Pointee* pointer) {
    if (pointer == nullptr) {
        throw std::invalid_argument("an argument is null");
    }
    return *pointer;
}

minolab_preset* newPreset(const io::BlocksDocument& document) {
    const Recording<blocks::Game> game = io::newGame(document);
    return new minolab_preset{game.rules, game.start};
}

minolab_state summaryOf(const blocks::Rules& rules, const blocks::State& state) {
    minolab_state summary{.score = state.score,
                          .frame = state.frame,
                          .level = state.level,
                          .lines = state.lines,
                          .width = state.board.width(),
                          .height = rules.settings().board.height,
                          .over = state.isOver() ? 1 : 0,
                          .won = blocks::Game::isWon(state) ? 1 : 0,
                          .held = symbolOf(state.held),
                          .event_count = state.events.size()};
    if (state.piece) {
        summary.piece = static_cast<std::int32_t>(state.piece->id);
        summary.orientation = static_cast<std::int32_t>(state.piece->pose.orientation);
        state.piece->shape().forEachCell(state.piece->pose.origin, [&](Point cell) {
            summary.cells[summary.cell_count++] = {cell.x, cell.y};
        });
    }
    std::ranges::transform(previews(rules, state), summary.queue,
                           [](blocks::PieceId piece) { return symbolOf(piece); });
    return summary;
}

}  // namespace

const char* minolab_error() {
    return lastError.view().data();
}

minolab_preset* minolab_load(const char* nameOrPath) {
    return guarded<minolab_preset*>(
        nullptr, [&] { return newPreset(io::load<blocks::Game>(&required(nameOrPath))); });
}

minolab_preset* minolab_load_text(const char* text) {
    return guarded<minolab_preset*>(nullptr, [&] {
        const io::Source source{.text = &required(text), .name = "text"};
        const io::Content content = io::readContent(source, io::kShippedOnly).content;
        return newPreset(
            io::expectGame<blocks::Game>(io::documentIn(content, source.name), source.name));
    });
}

void minolab_free_preset(minolab_preset* preset) {
    delete preset;
}

minolab_game* minolab_begin(const minolab_preset* preset, uint64_t seed) {
    return guarded<minolab_game*>(nullptr, [&] {
        const auto& [rules, start] = required(preset);
        return new minolab_game{rules, blocks::begin(*rules, start, Seed{seed})};
    });
}

void minolab_free_game(minolab_game* game) {
    delete game;
}

minolab_game* minolab_snapshot(const minolab_game* game) {
    return guarded<minolab_game*>(nullptr, [&] { return new minolab_game(required(game)); });
}

int minolab_restore(minolab_game* game, const minolab_game* snapshot) {
    return statusOf([&] { required(game) = required(snapshot); });
}

int minolab_tick(minolab_game* game, uint32_t buttons) {
    return statusOf([&] {
        blocks::Buttons held;
        for (const blocks::ButtonName& name : blocks::kButtons) {
            held.set(name.button, (buttons >> static_cast<unsigned>(name.button) & 1U) != 0);
        }
        auto& [rules, state] = required(game);
        blocks::tick(*rules, state, held);
    });
}

int minolab_read_state(const minolab_game* game, minolab_state* state) {
    return statusOf([&] { required(state) = summaryOf(*required(game).rules, game->state); });
}

int minolab_read_event(const minolab_game* game, int32_t index, minolab_event* event) {
    return statusOf([&] {
        const blocks::FrameEvents& events = required(game).state.events;
        if (index < 0 || index >= events.size()) {
            throw std::out_of_range("the last frame has no event " + std::to_string(index));
        }
        const blocks::GameEvent& found = events.begin()[index];
        required(event) = {.kind = keyOf(found.kind).data(),
                           .spin = keyOf(found.spin).data(),
                           .award = keyOf(found.award).data(),
                           .points = found.points,
                           .rows = found.rows,
                           .piece = static_cast<std::int32_t>(found.piece),
                           .count = found.count};
    });
}

int minolab_read_cell(const minolab_game* game, minolab_point at, char* symbol, uint32_t* colour) {
    return statusOf([&] {
        const blocks::State& state = required(game).state;
        const blocks::Cell cell = state.board.at({at.x, at.y});
        if (symbol != nullptr) {
            *symbol = cell.symbol();
        }
        if (colour != nullptr) {
            const Colour shade = state.colourOf(cell);
            *colour = static_cast<std::uint32_t>(shade.red << 16U | shade.green << 8U | shade.blue);
        }
    });
}
