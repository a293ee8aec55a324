#include "web/engine/page_game.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/tally.hpp"
#include "io/documents/games/blocks.hpp"
#include "io/documents/games/fruit.hpp"
#include "io/page/setup_json.hpp"
#include "scene/results.hpp"
#include "timeline/recording.hpp"

namespace minolab::web {
namespace {

constexpr const char* kPageSource = "the page";

/// A label and its value, for the card that ends a game.
using Figures = std::vector<std::array<std::string, 2>>;

Figures figuresOf(const blocks::Rules& rules, const blocks::State& state,
                  const blocks::Tally& tally) {
    Figures figures = {{"Time", scene::clockText(scene::secondsPlayed(rules, state))},
                       {"Lines", std::to_string(state.lines)},
                       {"Pieces", std::to_string(state.piecesLocked)},
                       {"Pieces/s", fmt::format("{:.2f}", scene::piecesPerSecond(rules, state))}};
    const auto addIfAny = [&](const std::string& label, int count) {
        if (count > 0) {
            figures.push_back({label, std::to_string(count)});
        }
    };
    addIfAny("Quads", tally.counts[blocks::PointSource::Quad]);
    addIfAny(capitalised(blocks::spinWordOf(rules)) + "s", tally.counts.ofSpins());
    addIfAny("Longest combo", tally.longestCombo);
    addIfAny("Perfect clears", state.perfectClears);
    return figures;
}

Figures figuresOf(const fruit::State& state) {
    return {{"Time", scene::clockText(state.frame / double{fruit::kFrameRate})},
            {"Clears", std::to_string(state.clears)},
            {"Fruit cleared", std::to_string(state.fruitCleared)},
            {"Fruit left", std::to_string(state.grid.tally().count)}};
}

template <Playable G>
class PageGameOf final : public PageGame {
public:
    PageGameOf(const io::Table& setup, Seed seed) {
        io::KeyReader reader(setup, kPageSource);
        rules_ = rulesFrom(reader, {});
        typename G::Start start;
        io::readStart(reader, *rules_, start);
        G::fit(*rules_, start);
        state_ = G::begin(*rules_, start, seed);
        feedback_.follow(*rules_, state_);
    }

    bool tick(std::string_view text) override {
        io::Words words(text, {});
        typename G::Input input;
        io::readInput(words, input);
        G::tick(*rules_, state_, input);
        feedback_.follow(*rules_, state_);
        std::ranges::copy(scene::cuesOf(*rules_, state_), std::back_inserter(cues_));
        if constexpr (!kIsFruit) {
            scorekeeper_.follow(state_);
        }
        return G::isOver(state_);
    }

    void adopt(std::string_view setup) override {
        const io::Table keys = io::readSetupJson(setup, kPageSource);
        io::KeyReader reader(keys, kPageSource);
        const auto edited = rulesFrom(reader, rules_->spec);
        G::adopt(*rules_, *edited, state_);
        rules_ = edited;
    }

    void apply(std::string_view text) override {
        io::Words words(text, {});
        typename G::Change change;
        io::readChange(words, change);
        G::apply(*rules_, state_, change);
    }

    nlohmann::json status() const override {
        Figures figures;
        if constexpr (kIsFruit) {
            figures = figuresOf(state_);
        } else {
            figures = figuresOf(*rules_, state_, scorekeeper_.tally());
        }
        return {{"frame", state_.frame},
                {"hash", static_cast<std::uint32_t>(G::hash(state_))},
                {"score", state_.score},
                {"won", G::isWon(state_)},
                {"ending", capitalised(describe(state_.ending))},
                {"figures", figures}};
    }

    scene::GridView draw(scene::Scene& scene, scene::Box area, float em, double seconds,
                         std::optional<scene::Box> outline) override {
        feedback_.letPass(seconds);
        const scene::Style style{.em = em};
        grid_ = scene::drawGame(scene, area, *rules_, state_, style, {.feedback = &feedback_}).grid;
        if constexpr (kIsFruit) {
            if (outline) {
                scene::drawDragOutline(scene, grid_, *rules_, state_.grid, *outline, area, style);
            }
        }
        return grid_;
    }

    std::string dragOf(scene::Box outline) const override {
        if constexpr (kIsFruit) {
            const fruit::Selection selection = rules_->settings().board.select;
            if (const auto cells = scene::cellsSelected(grid_, outline, selection)) {
                return io::toWords(fruit::Input::drag(*cells));
            }
        }
        return {};
    }

    std::vector<scene::Cue> takeCues() override { return std::exchange(cues_, {}); }

private:
    static constexpr bool kIsFruit = std::is_same_v<G, fruit::Game>;

    static RulesPtr<G> rulesFrom(io::KeyReader& reader, typename G::Spec spec) {
        io::readSpec(reader, spec);
        return G::compile(spec).orThrow();
    }

    RulesPtr<G> rules_;
    typename G::State state_;
    blocks::Scorekeeper scorekeeper_;
    scene::Feedback feedback_;
    scene::GridView grid_;
    std::vector<scene::Cue> cues_;
};

}  // namespace

std::unique_ptr<PageGame> beginGame(std::string_view game, std::string_view setup, Seed seed) {
    const io::Table keys = io::readSetupJson(setup, kPageSource);
    if (game == fruit::Game::kName) {
        return std::make_unique<PageGameOf<fruit::Game>>(keys, seed);
    }
    return std::make_unique<PageGameOf<blocks::Game>>(keys, seed);
}

}  // namespace minolab::web
