#include "conform/fixes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"

namespace minolab::conform {
namespace {

constexpr std::size_t kValuesKept = 5;
constexpr double kMostToScan = 1100;

int figuresIn(double value) {
    const std::string text = fmt::format("{:.5e}", std::abs(value));
    return static_cast<int>(text.find_last_not_of("0.", text.find('e') - 1) + 1);
}

/// Every number in the range that has up to three figures.
void addRoundValues(Range range, bool isWhole, std::set<double>& values) {
    for (int power = isWhole ? 0 : -4; power < 8; ++power) {
        const double scale = std::pow(10.0, std::abs(power));
        for (int figures = power > 0 ? 100 : 0; figures < 1000; ++figures) {
            const double value = power < 0 ? figures / scale : figures * scale;
            if (value >= range.min && value <= range.max) {
                values.insert(value);
            }
        }
    }
}

class FixSearch {
public:
    FixSearch(const blocks::Spec& spec, std::span<const Evidence> evidence,
              const Difference& difference)
        : spec_(spec),
          evidence_(evidence),
          frame_(difference.frame),
          ours_{evidence.front().played, {difference.ours}},
          pointsApart_(difference.theirs.score.value_or(*difference.ours.score) -
                       *difference.ours.score) {
        ours_.log.front().frame = frame_;
    }

    void tryChange(const Change& change) {
        if (explains(change)) {
            keep(change);
        }
    }

    void tryQuantity(const Quantity& quantity, const Progress& progress) {
        const auto matters = [&](double value) {
            return reachesDifference(quantity.changedTo(value));
        };
        if (std::ranges::none_of(probesOf(quantity), matters)) {
            return;
        }
        const std::set<double> all = valuesOf(quantity);
        std::vector<std::pair<int, double>> roundest;
        for (const double value : all) {
            if (!progress.cancelled() && value != quantity.value &&
                explains(quantity.changedTo(value))) {
                roundest.emplace_back(figuresIn(value), value);
            }
        }
        const auto distance = [&](const auto& found) {
            return std::abs(found.second - quantity.value);
        };
        std::ranges::stable_sort(roundest, {}, distance);
        std::vector kept(
            roundest.begin(),
            roundest.begin() + static_cast<std::ptrdiff_t>(
                                   quantity.isWhole ? std::min(kValuesKept, roundest.size()) : 0));
        std::ranges::stable_sort(roundest, {}, &std::pair<int, double>::first);
        roundest.resize(std::min(kValuesKept, roundest.size()));
        for (const auto& found : roundest) {
            if (std::ranges::count(kept, found) == 0) {
                kept.push_back(found);
            }
        }
        for (const auto& found : kept) {
            keep(quantity.changedTo(found.second));
        }
    }

    std::vector<Fix> fixes() && { return std::move(fixes_); }

private:
    std::optional<Engine> engineWith(const Change& change) const {
        blocks::Spec changed = spec_;
        change.apply(changed);
        return Engine::of(changed);
    }

    bool explains(const Change& change) const {
        std::optional<Engine> engine = engineWith(change);
        return engine && std::ranges::none_of(evidence_, [&](const Evidence& one) {
                   return firstDifferingFrame(*engine, one).has_value();
               });
    }

    /// Whether the change alters our game by the frame of the difference. If not, it cannot help.
    bool reachesDifference(const Change& change) const {
        std::optional<Engine> engine = engineWith(change);
        return engine && (firstDifferingFrame(*engine, evidence_.front()) != frame_ ||
                          firstDifferingFrame(*engine, ours_));
    }

    static std::vector<double> probesOf(const Quantity& quantity) {
        const Range range = quantity.range;
        std::vector<double> probes{range.min, range.min + 1, range.max};
        for (double step = 1; step < range.max - range.min; step *= 3) {
            probes.insert(probes.end(), {quantity.value - step, quantity.value + step});
        }
        std::erase_if(probes, [&](double value) { return value < range.min || value > range.max; });
        for (double& probe : probes) {
            probe = quantity.isWhole ? std::ceil(probe) : probe;
        }
        return probes;
    }

    std::set<double> valuesOf(const Quantity& quantity) const {
        const Range range = quantity.range;
        std::set<double> values;
        const bool isPoints = range.unit == Unit::Points;
        // Points that agree so far are not what is wrong, short of a slip that the scan finds.
        if (!isPoints || pointsApart_ != 0) {
            addRoundValues(range, quantity.isWhole && range.min == std::trunc(range.min), values);
        }
        const double reach = range.max - range.min <= kMostToScan ? kMostToScan : kMostToScan / 10;
        for (double value = std::ceil(std::max(range.min, quantity.value - reach));
             value <= std::min(range.max, quantity.value + reach); ++value) {
            values.insert(value);
        }
        // A wrong number of points shows in the score some whole number of times.
        for (Score times = 1;
             isPoints && times <= std::min<Score>(std::abs(pointsApart_), blocks::kMaxLevel + 1);
             ++times) {
            if (const Score each = pointsApart_ / times; each * times == pointsApart_) {
                values.insert(
                    std::clamp(quantity.value + static_cast<double>(each), range.min, range.max));
            }
        }
        return values;
    }

    void keep(const Change& change) {
        std::vector<std::string> assignments = assignmentsOf(spec_, change);
        if (std::ranges::count(fixes_, assignments, &Fix::assignments) == 0) {
            fixes_.push_back({change, std::move(assignments)});
        }
    }

    const blocks::Spec& spec_;
    std::span<const Evidence> evidence_;
    Frame frame_;
    Evidence ours_;
    Score pointsApart_;
    std::vector<Fix> fixes_;
};

}  // namespace

std::vector<Fix> findFixes(const blocks::Spec& spec, std::span<const Evidence> evidence,
                           Progress& progress) {
    Engine engine(*blocks::compile(spec).orThrow());
    const std::optional<Difference> difference = findDifference(engine, evidence.front());
    if (!difference) {
        return {};
    }
    FixSearch search(spec, evidence, *difference);
    const std::vector<Quantity> quantities = quantitiesOf(spec);
    std::vector<Change> changes = switchesOf(spec);
    std::ranges::move(strayKicksOf(spec), std::back_inserter(changes));
    const std::set<KickRow> tried =
        kickRowsTried(engine, evidence.front().played, difference->frame);
    std::erase_if(changes,
                  [&](const Change& change) { return change.row && !tried.contains(*change.row); });
    for (std::size_t i = 0; i < changes.size() && !progress.cancelled(); ++i) {
        search.tryChange(changes[i]);
    }
    for (std::size_t i = 0; i < quantities.size() && !progress.cancelled(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(quantities.size()));
        search.tryQuantity(quantities[i], progress);
    }
    return std::move(search).fixes();
}

std::vector<std::string> explain(const std::vector<Fix>& fixes) {
    std::vector<std::string> lines;
    for (auto fix = fixes.begin(); fix != fixes.end();) {
        const Change& first = fix->change;
        const std::size_t shared = first.words.find(first.subject) + first.subject.size();
        std::vector<std::string> others;
        while (++fix != fixes.end() && fix->change.subject == first.subject) {
            const std::string_view rest = std::string_view(fix->change.words).substr(shared + 1);
            others.emplace_back(rest.starts_with("were ") ? rest.substr(rest.find(' ') + 1) : rest);
        }
        lines.push_back(others.empty()
                            ? first.words
                            : fmt::format("{} (or {})", first.words, join(others, "; ")));
    }
    return lines;
}

}  // namespace minolab::conform
