#include "conform/suite/suite.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "conform/shrink.hpp"
#include "conform/suite/coverage.hpp"
#include "conform/suite/idle.hpp"
#include "conform/suite/novelty.hpp"
#include "conform/suite/situations.hpp"
#include "conform/suite/traits.hpp"

namespace minolab::conform {
namespace {

/// Follows a game, and sums up in one number what a state's keys would tell, but for its events.
class Outlook {
public:
    Hash of(const blocks::Rules& rules, const blocks::State& state) {
        const EventMask changesBoard = maskOf(blocks::Event::Lock) | maskOf(blocks::Event::Garbage);
        if (state.frame <= 1 || (state.events.mask & changesBoard) != 0) {
            Hasher cells;
            for (int y = state.board.stackHeight() - 1; y >= 0; --y) {
                std::uint64_t row = 0;
                for (int x = 0; x < state.board.width(); ++x) {
                    row = row * 131 + indexOf(state.board.at({x, y}).piece());
                }
                cells.add(row);
            }
            board_ = cells.result();
        }
        std::uint64_t queue = 0;
        for (const blocks::PieceId piece : previews(rules, state)) {
            queue = queue * blocks::kPieceIdCount + indexOf(piece);
        }
        Hasher hasher;
        hasher.add(board_, state.score, state.level, state.lines, state.isOver(), state.held, queue,
                   state.attack);
        for (int i = 0; i < state.script.variableCount; ++i) {
            hasher.add(std::bit_cast<std::uint64_t>(state.script.variables[i]));
        }
        if (state.piece) {
            const blocks::Shape& shape = state.piece->shape();
            std::uint64_t rows = indexOf(state.piece->id);
            for (const std::uint8_t row : shape.rows) {
                rows = rows << 8U | row;
            }
            hasher.add(rows, state.piece->pose.origin.x + shape.left,
                       state.piece->pose.origin.y + shape.bottom, state.piece->pose.orientation);
        }
        return hasher.result();
    }

private:
    Hash board_{};
};

struct Mutant {
    Change change;
    Engine engine;
    bool settled = false;  ///< Caught, or shown not to matter.
    std::vector<Witness> witnesses;
};

std::vector<Mutant> mutantsOf(const blocks::Spec& spec) {
    constexpr double kShare = 0.05;
    std::vector<Change> changes = switchesOf(spec);
    for (const Quantity& quantity : quantitiesOf(spec)) {
        const double step = quantity.isWhole || quantity.value == 0 ? 1 : quantity.value * kShare;
        for (const double value : {quantity.value - step, quantity.value + step}) {
            if (value >= quantity.range.min && value <= quantity.range.max) {
                changes.push_back(quantity.changedTo(
                    quantity.isWhole ? value : *parseNumber(fmt::format("{:.4g}", value))));
            }
        }
    }
    // What a game does not count, or only shows, is in none of its states.
    std::erase_if(changes, [&](const Change& change) {
        return (change.subject == "attack.enabled" && !spec.settings.attack.enabled) ||
               change.subject.starts_with("board.ghost") ||
               change.subject.starts_with("board.fade") ||
               change.subject == "repeat.player_may_change";
    });
    std::vector<Mutant> mutants;
    for (Change& change : changes) {
        blocks::Spec changed = spec;
        change.apply(changed);
        if (std::optional<Engine> engine = Engine::of(changed)) {
            mutants.push_back({std::move(change), std::move(*engine)});
        }
    }
    return mutants;
}

/// The outlook after each frame.
std::vector<Hash> outlooksOf(Engine& engine, const Case& played) {
    std::vector<Hash> outlooks;
    Outlook outlook;
    engine.play(played, [&](const blocks::State& state) {
        outlooks.push_back(outlook.of(engine.rules(), state));
        return true;
    });
    return outlooks;
}

/// The first frame in which the mutant's outlook is another; 0 if there is none.
Frame frameThatCatches(Mutant& mutant, const Case& played, const std::vector<Hash>& outlooks) {
    Outlook outlook;
    Frame caughtAt = 0;
    const blocks::State last = mutant.engine.play(played, [&](const blocks::State& state) {
        if (state.frame > std::ssize(outlooks) ||
            outlook.of(mutant.engine.rules(), state) != outlooks[state.frame - 1]) {
            caughtAt = state.frame;
        }
        return caughtAt == 0;
    });
    const bool neverStarts = last.frame == 0 && !outlooks.empty();
    return neverStarts ? 1 : caughtAt;
}

/// A game that tells only its locks shows nothing until the next one.
Case playedOnToLock(Engine& engine, Case played) {
    Rehearsal rehearsal(engine, std::move(played));
    if (rehearsal.hasPiece() && !rehearsal.state().events.has(blocks::Event::Lock)) {
        rehearsal.lock();
    }
    return std::move(rehearsal.written());
}

/// The first frame in which a new piece's drop timer asks for more rows under one rate; 0 if that
/// takes too long.
Frame frameThatParts(blocks::DropRate one, blocks::DropRate other) {
    constexpr Frame kLongest = 1000;
    for (Frame frame = 1; one != other && frame <= kLongest; ++frame) {
        if (frame * one.step / one.threshold != frame * other.step / other.threshold) {
            return frame;
        }
    }
    return 0;
}

constexpr int kRoundsBeforeHunting = 3;
constexpr std::array kHeldInFalls{blocks::Buttons{}, blocks::Buttons{},
                                  blocks::Buttons{blocks::Button::Left},
                                  blocks::Buttons{blocks::Button::Soft}};

class SuiteMaker {
public:
    SuiteMaker(const blocks::Spec& spec, Seed seed)
        : engine_(*blocks::compile(spec).orThrow()),
          scenarios_(engine_, seed),
          random_(deriveSeed(seed, 1)),
          sights_(sightsOf(engine_.rules())),
          mutants_(mutantsOf(spec)) {
        for (const Sight& sight : sights_) {
            unseen_.insert(sight.name);
        }
        suite_.mutations = static_cast<int>(mutants_.size());
        for (Mutant& mutant : mutants_) {
            const std::string_view why = whyIdle(engine_.rules(), mutant.engine.rules());
            if (!why.empty()) {
                mutant.settled = true;
                suite_.idle.push_back({mutant.change.words, std::string(why)});
            }
        }
    }

    bool isComplete() const {
        return std::ranges::all_of(mutants_, &Mutant::settled) &&
               std::ranges::none_of(sights_, [&](const Sight& sight) {
                   return sight.whyNever.empty() && unseen_.contains(sight.name);
               });
    }

    /// Plain cases come before busy ones, so that each thing is shown as simply as it can be.
    void runRound(int round, const Progress& progress) {
        for (const int level : scenarios_.levels()) {
            if (round < std::ssize(kHeldInFalls)) {
                consider(scenarios_.fall(level, kHeldInFalls[round]));
            } else if (!progress.cancelled()) {
                consider(round % 4 == 0 ? scenarios_.stairs(level, random_.between(20, 150))
                                        : scenarios_.clearsUpTo(level));
            }
        }
        for (std::size_t i = 0; i < sights_.size() && !progress.cancelled(); ++i) {
            tryKicks(sights_[i], round);
        }
        if (round >= kRoundsBeforeHunting) {
            huntKicks(round, progress);
            huntSpeeds();
            huntRules(progress);
        }
        for (int i = 0; i < 100 && !progress.cancelled(); ++i) {
            considerIfNovel(scenarios_.clears());
            consider(scenarios_.anyKick());
        }
        for (int i = 0; i < 20 && !progress.cancelled(); ++i) {
            consider(scenarios_.clears());
            consider(scenarios_.handling());
            consider(scenarios_.handling());
        }
        for (std::size_t i = 0; i < 6; ++i) {
            consider(scenarios_.deal(i == 0 ? 1 : 0));
            consider(scenarios_.garbage());
            consider(scenarios_.climb());
        }
        if (round % 3 == 2) {
            for (Case& played : scenarios_.digs()) {
                consider(std::move(played));
            }
        }
        const auto comesLate = [](const std::string& sight) {
            return sight.starts_with("award") || sight.starts_with("ending");
        };
        if (round % 10 == 9 || (round > 9 && std::ranges::any_of(unseen_, comesLate))) {
            consider(scenarios_.longGame(bots::Aim::Score));
        }
        if (round % 10 == 9) {
            consider(scenarios_.longGame(bots::Aim::Survive));
            consider(scenarios_.idle());
            consider(scenarios_.highCell());
        }
    }

    /// Adds cases for the situations that those for the rules' values do not happen to test.
    void coverSituations(int effort, const Progress& progress) {
        for (Case& played : suite_.cases) {
            situations_.note(engine_, played);
        }
        // Most twists end in a plain lock, so each kind of lock has its own allowance of chains.
        std::map<std::pair<blocks::Spin, bool>, int> chains;
        const int twists = hasSpins(engine_.rules()) ? 12 : 1;
        for (int i = 0; i < 300 * effort && !progress.cancelled(); ++i) {
            considerSituations(scenarios_.steering());
            for (int tries = 0; tries < 4; ++tries) {
                considerSituations(scenarios_.lingering());
            }
            for (int tries = 0; tries < twists; ++tries) {
                const std::optional<Case> twist = scenarios_.twist();
                if (!twist) {
                    continue;
                }
                considerSituations(twist);
                const blocks::FrameEvents lock = Rehearsal(engine_, *twist).state().events;
                if (++chains[{lock.spin, lock.lines > 0}] <= 40 * effort) {
                    considerSituations(scenarios_.betweenClears(*twist));
                }
            }
            if (i % 4 == 0) {
                considerSituations(scenarios_.clearsUpTo(engine_.rules().settings().level.max + 1));
            }
        }
    }

    Suite finish() && {
        suite_.situations = situations_.shown();
        suite_.sights = static_cast<int>(sights_.size());
        for (const Sight& sight : sights_) {
            if (unseen_.contains(sight.name)) {
                suite_.unreached.push_back(
                    {sight.name, sight.whyNever.empty() ? "no case was found" : sight.whyNever});
            }
        }
        for (const Mutant& mutant : mutants_) {
            if (!mutant.settled) {
                suite_.uncaught.push_back(mutant.change.words);
            }
        }
        return std::move(suite_);
    }

private:
    void tryKicks(const Sight& sight, int round) {
        if (sight.aims.empty()) {
            return;
        }
        const auto anyAim = [&] {
            return sight.aims[random_.below(static_cast<int>(sight.aims.size()))];
        };
        for (int tries = 0; tries < 20 && unseen_.contains(sight.name); ++tries) {
            considerIfNovel(scenarios_.kick(anyAim()));
        }
        if (round == 0) {
            return;
        }
        considerIfNovel(scenarios_.kick(anyAim()));
        for (const KickAim& aim : sight.aims) {
            const bool spins = engine_.rules().pieceSpec(aim.piece).spins;
            for (int tries = 0; spins && tries < 8; tries += static_cast<int>(1 + spinners_ / 2)) {
                considerIfNovel(scenarios_.kick(aim));
            }
        }
    }

    /// Proves each mutation of kicks that is left harmless, or aims at the boards that show it.
    void huntKicks(int round, const Progress& progress) {
        std::vector<std::pair<Mutant*, KickDispute>> hunted;
        for (Mutant& mutant : mutants_) {
            if (mutant.settled || !mutant.change.row) {
                continue;
            }
            const KickDispute dispute{engine_.rules(), mutant.engine.rules(), *mutant.change.row};
            if (mutant.witnesses.empty()) {
                mutant.witnesses = witnessesOf(dispute);
            }
            if (!mutant.witnesses.empty()) {
                hunted.emplace_back(&mutant, dispute);
            } else if (witnessesAreComplete(dispute)) {
                mutant.settled = true;
                suite_.harmless.push_back(mutant.change.words);
            }
        }
        // The last few are the hardest, and get the most tries.
        const auto tries = static_cast<int>(40 + 300 * std::min(round, 30) / (hunted.size() + 1));
        for (const auto& [mutant, dispute] : hunted) {
            hunt(*mutant, dispute, progress.cancelled() ? 0 : tries);
        }
    }

    void hunt(Mutant& mutant, const KickDispute& dispute, int mostTries) {
        const KickRow row = dispute.row;
        for (int tries = 0; tries < mostTries && !mutant.settled; ++tries) {
            const Witness& witness =
                mutant.witnesses[random_.below(static_cast<int>(mutant.witnesses.size()))];
            // A route needs slow gravity, which the other way of aiming does not.
            considerIfItCatches(
                mutant, tries % 4 > 0
                            ? scenarios_.witnessed(dispute, witness)
                            : scenarios_.kick({witness.piece, row.from, row.turn,
                                               mutant.change.test + (tries % 16 == 0 ? 1 : 0)}));
        }
    }

    /// A slight change of speed shows only if a piece is falling when it has added up to a row.
    void huntSpeeds() {
        for (Mutant& mutant : mutants_) {
            for (const int level : scenarios_.levels()) {
                const Frame frame = frameThatParts(engine_.rules().rateAt(level),
                                                   mutant.engine.rules().rateAt(level));
                for (int tries = 0; frame > 0 && tries < 10 && !mutant.settled; ++tries) {
                    considerIfItCatches(mutant, scenarios_.stairs(level, frame));
                }
            }
        }
    }

    /// Many more cases of the kind in which each other mutation that is left may show.
    void huntRules(const Progress& progress) {
        for (Mutant& mutant : mutants_) {
            const std::string& rule = mutant.change.subject;
            const auto isLeft = [&] { return !mutant.settled && !progress.cancelled(); };
            // A script may set a number against the score, which differs with each level.
            for (int tries = 0; rule.starts_with("script.") && tries < 1000 && isLeft(); ++tries) {
                const int level = random_.between(0, engine_.rules().settings().level.max);
                considerIfItCatches(mutant, scenarios_.clearsUpTo(level));
            }
            // The NES's first level-up can lie thousands of lines away.
            const bool isFar = rule == "level.max" && engine_.rules().settings().level.firstUp ==
                                                          blocks::FirstLevelUp::Nes;
            for (int tries = 0; isFar && tries < 10 && isLeft(); ++tries) {
                considerIfItCatches(mutant, scenarios_.leapToLastLevel());
            }
            const bool isOfRotation = rule.starts_with("turn.") || rule.starts_with("pieces.");
            for (int tries = 0; isOfRotation && tries < 500 && isLeft(); ++tries) {
                considerIfItCatches(mutant, scenarios_.anyKick());
            }
        }
    }

    void considerIfItCatches(Mutant& mutant, std::optional<Case> played) {
        suite_.casesTried += played ? 1 : 0;
        if (played && frameThatCatches(mutant, *played, outlooksOf(engine_, *played)) > 0) {
            consider(std::move(played));
        }
    }

    void considerIfNovel(std::optional<Case> played) {
        if (played && novelty_.admits(engine_, *played)) {
            consider(std::move(played));
        }
    }

    /// What a case shows that no other has, and the frame by which it has.
    struct Worth {
        std::set<std::string> sights;
        std::vector<Mutant*> caught;
        Frame frames = 0;
    };

    Worth worthOf(const Case& played) {
        const blocks::Rules& rules = engine_.rules();
        Worth worth;
        const std::vector<Hash> outlooks = outlooksOf(engine_, played);
        if (outlooks.empty()) {
            return worth;  // A game that is over before its first frame has no state to compare.
        }
        std::optional<blocks::ActivePiece> before = engine_.begin(played).piece;
        engine_.play(played, [&](const blocks::State& state) {
            for (const std::string& name : sightsIn(rules, before, state)) {
                if (unseen_.contains(name) && worth.sights.insert(name).second) {
                    worth.frames = state.frame;
                }
            }
            before = state.piece;
            return true;
        });
        const std::set<KickRow> rows = kickRowsTried(engine_, played, played.length());
        for (Mutant& mutant : mutants_) {
            if (mutant.settled || (mutant.change.row && !rows.contains(*mutant.change.row))) {
                continue;
            }
            if (const Frame frame = frameThatCatches(mutant, played, outlooks); frame > 0) {
                worth.caught.push_back(&mutant);
                worth.frames = std::max(worth.frames, frame);
            }
        }
        return worth;
    }

    void consider(std::optional<Case> played) {
        if (!played) {
            return;
        }
        ++suite_.casesTried;
        const Frame frames = worthOf(*played).frames;
        if (frames == 0) {
            return;
        }
        cutAfter(frames, *played);
        const Worth worth = worthOf(*played);
        played->checks.assign(worth.sights.begin(), worth.sights.end());
        for (const std::string& name : worth.sights) {
            unseen_.erase(name);
        }
        for (Mutant* mutant : worth.caught) {
            mutant->settled = true;
            if (std::ranges::count(played->checks, mutant->change.subject) == 0) {
                played->checks.push_back(mutant->change.subject);
            }
        }
        keepIfItChecks(std::move(*played));
    }

    void considerSituations(std::optional<Case> played) {
        if (!played) {
            return;
        }
        if (const Frame frames = situations_.framesOfNews(engine_, *played); frames > 0) {
            cutAfter(frames, *played);
            situations_.note(engine_, *played);
            keepIfItChecks(std::move(*played));
        }
    }

    void cutAfter(Frame frames, Case& played) {
        played.inputs.resize(frames);
        played = playedOnToLock(engine_, std::move(played));
        trimQueue(engine_, played);
    }

    void keepIfItChecks(Case played) {
        if (!played.checks.empty()) {
            played.name = fmt::format("case {}", suite_.cases.size() + 1);
            suite_.cases.push_back(std::move(played));
        }
    }

    Engine engine_;
    Scenarios scenarios_;
    Novelty novelty_;
    Situations situations_;
    Random random_;
    std::ptrdiff_t spinners_ =
        std::ranges::count(engine_.rules().spec.pieces, true, &blocks::PieceSpec::spins);
    std::vector<Sight> sights_;
    std::set<std::string> unseen_;
    std::vector<Mutant> mutants_;
    Suite suite_;
};

}  // namespace

Suite makeSuite(const blocks::Spec& spec, const SuiteOptions& options, Progress& progress) {
    const int rounds = 30 * options.effort;
    SuiteMaker maker(spec, options.seed);
    for (int round = 0; round < rounds && !maker.isComplete() && !progress.cancelled(); ++round) {
        progress.report(static_cast<double>(round) / rounds);
        maker.runRound(round, progress);
    }
    maker.coverSituations(options.effort, progress);
    return std::move(maker).finish();
}

}  // namespace minolab::conform
