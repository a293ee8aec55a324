// Asks another program for moves, by the Tetris Bot Protocol: one JSON object a line.
#pragma once

#include "base/process.hpp"
#include "search/bots/planning/planner.hpp"

namespace minolab::bots {

/// Every function throws `InputError` if the program stalls, ends or breaks the protocol.
class OutsideBot {
public:
    static constexpr double kUsualPatience = 10;

    /// Starts the command. The bot gets `thinkingSeconds` of real time for each piece, and
    /// `patience` seconds for each answer. `rules` must outlive it.
    OutsideBot(const blocks::Rules& rules, const std::string& command, double thinkingSeconds,
               double patience = kUsualPatience);

    /// Its suggestions for the active piece, best first.
    std::vector<Intent> rank(const blocks::State& state);

private:
    struct Suggestion {
        Intent intent;
        std::string move;  ///< As the bot wrote it.
    };

    [[noreturn]] void fail(const std::string& message) const;
    std::string await(std::string_view type);
    bool carryOn(const blocks::State& state);
    void start(const blocks::State& state);
    void readSuggestions(const blocks::State& state, const std::string& answer);
    std::optional<Intent> intentOf(const blocks::State& state, const std::string& move) const;

    const blocks::Rules* rules_;
    search::LandingFinder finder_;
    Process process_;
    double thinkingSeconds_;
    double patience_;
    std::optional<blocks::State> asked_;  ///< The state that the suggestions are for.
    std::vector<Suggestion> suggestions_;
};

}  // namespace minolab::bots
