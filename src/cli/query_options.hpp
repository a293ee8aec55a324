// The arguments that `solutions` and `chance` share.
#pragma once

#include <limits>

#include "blocks/game.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "search/solutions/solutions.hpp"
#include "search/solver/alarm.hpp"
#include "search/solver/solver.hpp"
#include "timeline/recording.hpp"

namespace minolab::cli {

inline constexpr const char* kNoHoldHelp = "Play each queue in its order";
inline constexpr const char* kHardDropHelp = "Allow only pieces that fall straight down";

struct QueryOptions {
    static inline const double kUnlimited = std::numeric_limits<double>::infinity();

    std::string pattern;
    int lines = 0;
    int pieces = 0;
    bool noHold = false;
    bool hardDrop = false;
    double seconds = 0;
    int threads = kAllCores;

    void addTo(Command& command) {
        command.option("--pattern", pattern,
                       "The queues, such as *p7 or I,[SZL]p2 (the level's held piece and queue)");
        command.option("--lines", lines, {1, blocks::kMaxBoardHeight},
                       "Clear this many bottom rows (the level's goals; with none, the fewest rows "
                       "that hold the stack)");
        command.option(
            "--pieces", pieces, {1, search::kMostPlacedPieces},
            "The most pieces that a solution may take (the level's limit, or its queue)");
        command.flag("--no-hold", noHold, kNoHoldHelp);
        command.flag("--hard-drop", hardDrop, kHardDropHelp);
        command.option("--seconds", seconds, {0.001, 86400},
                       "Stop a search after this long (60 for a level's goals)");
        command.threadsOption(threads);
    }

    /// Rows that stand for the level's goals are played by its rules for hold.
    search::Query queryFor(const blocks::Settings& settings) const {
        const bool isForGoals = lines == 0 && search::hasWayToWin(settings);
        if (!noHold && !settings.deal.hold) {
            printNotes({isForGoals ? "These rules have no hold, so none is used."
                                   : "Hold is used, though these rules have none; see --no-hold."});
        }
        return {pattern, isForGoals ? search::rowsNamedBy(settings) : lines, pieces,
                !noHold && (!isForGoals || settings.deal.hold),
                hardDrop ? search::Drop::Hard : search::Drop::Soft};
    }

    /// Listing a large pattern's queues takes from the same time as the search.
    search::Question ask(const Recording<blocks::Game>& game, const search::Query& query) const {
        Progress listing;
        const search::Alarm alarm(listing, seconds > 0 ? seconds : kUnlimited);
        search::Question question = search::ask(game.rules, game.start, game.seed, query, listing);
        if (listing.cancelled()) {
            throw InputError({"--seconds"}, "that is too short even to list the pattern's queues");
        }
        return question;
    }

    search::SolutionsOptions limitsFor(const search::Question& question, double spent) const {
        constexpr double kSecondsForGoals = 60;
        const double usual = question.lines == 0 ? kSecondsForGoals : kUnlimited;
        return {.seconds = seconds > 0 ? seconds - spent : usual, .threads = threads};
    }
};

}  // namespace minolab::cli
