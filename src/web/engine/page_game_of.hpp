// What the two games share on the page.
#pragma once

#include "io/documents/games/blocks.hpp"
#include "io/documents/games/fruit.hpp"
#include "io/page/setup_json.hpp"
#include "scene/results.hpp"
#include "timeline/recording.hpp"
#include "web/engine/page_game.hpp"

namespace minolab::web {

template <Playable G>
class PageGameOf : public PageGame {
public:
    PageGameOf(std::string_view setup, Seed seed) {
        const io::Table keys = io::readSetupJson(setup, kSource);
        io::KeyReader reader(keys, kSource);
        rules_ = rulesFrom(reader, {});
        typename G::Start start;
        io::readStart(reader, *rules_, start);
        G::fit(*rules_, start);
        state_ = G::begin(*rules_, start, seed);
    }

    bool tick(std::string_view text) final {
        io::Words words(text, {});
        typename G::Input input;
        io::readInput(words, input);
        G::tick(*rules_, state_, input);
        std::ranges::copy(scene::cuesOf(*rules_, state_), std::back_inserter(cues_));
        followTick();
        return G::isOver(state_);
    }

    void adopt(std::string_view setup) final {
        const io::Table keys = io::readSetupJson(setup, kSource);
        io::KeyReader reader(keys, kSource);
        const RulesPtr<G> edited = rulesFrom(reader, rules_->spec);
        G::adopt(*rules_, *edited, state_);
        rules_ = edited;
    }

    void apply(std::string_view text) final {
        io::Words words(text, {});
        typename G::Change change;
        io::readChange(words, change);
        G::apply(*rules_, state_, change);
    }

    nlohmann::json status() const final {
        nlohmann::json pairs = nlohmann::json::array();
        for (const Fact& figure : figures()) {
            pairs.push_back(nlohmann::json::array({figure.label, figure.value}));
        }
        return {{"frame", state_.frame},   {"hash", static_cast<std::uint32_t>(G::hash(state_))},
                {"score", state_.score},   {"over", G::isOver(state_)},
                {"won", G::isWon(state_)}, {"ending", scene::endingInWords(state_)},
                {"figures", pairs}};
    }

    std::vector<scene::Cue> takeCues() final { return std::exchange(cues_, {}); }

protected:
    const typename G::Rules& rules() const { return *rules_; }
    const typename G::State& state() const { return state_; }

private:
    static constexpr const char* kSource = "the page";

    virtual void followTick() = 0;
    /// For the card that ends a game.
    virtual std::vector<Fact> figures() const = 0;

    static RulesPtr<G> rulesFrom(io::KeyReader& reader, typename G::Spec spec) {
        io::readSpec(reader, spec);
        return G::compile(spec).orThrow();
    }

    RulesPtr<G> rules_;
    typename G::State state_;
    std::vector<scene::Cue> cues_;
};

}  // namespace minolab::web
