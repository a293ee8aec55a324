#include "search/bots/planning/foresight.hpp"

#include <numeric>

namespace minolab::bots {
namespace {

constexpr int kCertain = 1000;
constexpr int kDealsCounted = 40'000;
/// Fewer horizons than this are better left to the search of the pieces shown.
constexpr int kFewestHorizons = 4;
constexpr int kMostHorizons = 48;
/// How many first moves, and horizons for each piece after them, are looked at two deep.
constexpr std::size_t kMostProspects = 6;
constexpr int kDeepest = 3;
/// A future that may not come is charged this much for a loss, below the worst horizon.
constexpr Worth kRiskOfLoss = 30 * kLineWorth;

}  // namespace

Foresight::Foresight(const blocks::Rules& rules) : rules_(&rules) {}

/// A randomizer of its own gives the odds, which anyone who has played for a while knows.
void Foresight::countOdds() {
    const std::size_t pieces = rules_->pieces.size();
    odds_.assign(pieces, std::vector<int>(pieces));
    blocks::Randomizer randomizer(*rules_, Seed{});
    std::size_t before = rules_->place(randomizer.draw(*rules_));
    std::vector<int> overall(pieces);
    for (int deal = 0; deal < kDealsCounted; ++deal) {
        randomizer.stepRegister();
        const std::size_t after = rules_->place(randomizer.draw(*rules_));
        ++odds_[before][after];
        ++overall[after];
        before = after;
    }
    for (std::vector<int>& row : odds_) {
        row = std::ranges::max(row) > 0 ? row : overall;
        const int total = std::accumulate(row.begin(), row.end(), 0);
        for (int& count : row) {
            count = count * kCertain / total;
        }
        *std::ranges::max_element(row) += kCertain - std::accumulate(row.begin(), row.end(), 0);
    }
}

int Foresight::horizonsFor(int effort, int branching) const {
    const int each = static_cast<int>(rules_->evenDeck.size()) * branching;
    // With effort to spare, most of it goes into looking deeper.
    const int affordable = effort / each;
    const int horizons = std::min({affordable, 12 + affordable / 5, kMostHorizons});
    return horizons >= kFewestHorizons ? horizons : 0;
}

/// The piece goes where it looks best at once; deeper, what may follow that is averaged.
Worth Foresight::bestWith(const Appraiser& appraiser, const Position& position,
                          const search::Tempo& pace, std::size_t piece, int depth) {
    const blocks::PieceId id = rules_->pieces[piece].id;
    appraiser.finder().find(position.field, id, appraiser.finder().plan(id).spawn, pace, landings_);
    positionsWeighed_ += static_cast<int>(landings_.size()) + 1;
    if (landings_.empty()) {
        return lost_;
    }
    appraiser.rate(position, id, landings_, totals_);
    const auto best = std::ranges::max_element(totals_);
    if (depth == 1) {
        return std::max(*best, lost_);
    }
    Position after = position;
    const Worth gain = appraiser.play(after, id, landings_[best - totals_.begin()]);
    std::int64_t sum = 0;
    for (std::size_t next = 0; next < odds_.size(); ++next) {
        if (const std::int64_t odds = odds_[piece][next]; odds > 0) {
            sum += odds * bestWith(appraiser, after, pace, next, depth - 1);
        }
    }
    return gain + static_cast<Worth>(sum / kCertain);
}

/// Leaves the futures of each piece in order, best first.
void Foresight::weigh(const Appraiser& appraiser, Prospect& prospect, std::size_t lastShown,
                      int depth) {
    prospect.expected = 0;
    for (std::size_t piece = 0; piece < prospect.byPiece.size(); ++piece) {
        const std::int64_t odds = odds_[lastShown][piece];
        if (odds == 0) {
            continue;
        }
        std::vector<Future>& futures = prospect.byPiece[piece];
        for (Future& future : futures) {
            const Horizon& horizon = *future.horizon;
            future.worth = horizon.finalWorth
                               ? *horizon.finalWorth
                               : horizon.earned + bestWith(appraiser, horizon.position,
                                                           horizon.pace, piece, depth);
        }
        std::ranges::stable_sort(futures, std::greater(), &Future::worth);
        prospect.expected += odds * futures.front().worth;
    }
}

std::vector<int> Foresight::rank(const Appraiser& appraiser, std::span<const Horizon> horizons,
                                 blocks::PieceId lastShown, int effort) {
    if (odds_.empty()) {
        countOdds();
    }
    positionsWeighed_ = 0;
    lost_ = appraiser.worthOf(horizons.back().position) - kRiskOfLoss;
    std::vector<Prospect> prospects;
    for (const Horizon& horizon : horizons) {
        auto prospect = std::ranges::find(prospects, horizon.firstMove, &Prospect::firstMove);
        if (prospect == prospects.end()) {
            prospect = prospects.insert(prospect, {horizon.firstMove});
            prospect->byPiece.resize(odds_.size());
        }
        for (std::vector<Future>& futures : prospect->byPiece) {
            futures.push_back({&horizon});
        }
    }

    // Each round looks one piece deeper, at as many of the best as the effort left allows.
    std::span<Prospect> running = prospects;
    int costOfOne = 0;
    for (int depth = 1; running.size() > 1; ++depth) {
        for (Prospect& prospect : running) {
            weigh(appraiser, prospect, rules_->place(lastShown), depth);
        }
        std::ranges::stable_sort(running, std::greater(), &Prospect::expected);
        const auto pieces = static_cast<int>(rules_->evenDeck.size());
        costOfOne = depth == 1 ? positionsWeighed_ / static_cast<int>(horizons.size()) : costOfOne;
        costOfOne = std::max(costOfOne, 1) * (pieces + 1);
        const auto affordable =
            static_cast<std::size_t>(std::max(effort - positionsWeighed_, 0) / costOfOne);
        running = running.first(
            depth < kDeepest ? std::min({running.size(), affordable, kMostProspects}) : 0);
        const std::size_t kept = affordable >= 2 * running.size() ? 2 : 1;
        for (Prospect& prospect : running) {
            for (std::vector<Future>& futures : prospect.byPiece) {
                futures.resize(std::min(futures.size(), kept));
            }
        }
    }
    std::vector<int> ranking(prospects.size());
    std::ranges::transform(prospects, ranking.begin(), &Prospect::firstMove);
    return ranking;
}

}  // namespace minolab::bots
