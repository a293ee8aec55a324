// The play-test lab: what the user has asked of it, its answers, and what can be done with them.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/lab/answers.hpp"
#include "model/lab/experiment.hpp"
#include "model/lab/players.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"
#include "model/sandbox.hpp"

namespace minolab::editor {

enum class LabMode { Measure, Compare, Sweep, Tune };

/// All that an answer depends on. Titles and colours are not part of it.
struct LabQuestion {
    Hash trial{};
    playtest::Seeds seeds;
    Hash baseline{};
    std::string rule;
    std::optional<playtest::Span> span;
    int steps = 0;
    playtest::Target target;

    bool operator==(const LabQuestion&) const = default;
};

/// What the panel's fields edit.
struct LabChoices {
    LabMode mode = LabMode::Measure;
    std::string player = "casual";
    playtest::Seeds seeds;
    playtest::Cap cap;
    blocks::PieceId droughtPiece = blocks::PieceId::None;
    bool anyDeal = false;
    bool followsEdits = true;

    std::string rule;                         ///< One that does not apply gives way to a usual one.
    std::map<LabMode, playtest::Span> spans;  ///< Absent for the usual one.
    int steps = 8;
    /// Its statistic and metric also choose what is shown of any answer.
    playtest::Target target;

    std::optional<playtest::Span> span() const {
        return spans.contains(mode) ? std::optional(spans.at(mode)) : std::nullopt;
    }
    bool operator==(const LabChoices&) const = default;
};

class Lab {
public:
    template <class Answer>
    using Inquiry = Experiment<LabQuestion, Answer>;

    Lab(OpenFile& file, Jobs& jobs, Dialogs& dialogs, Layout& layout);
    ~Lab() { keepPlayers(); }
    Lab(const Lab&) = delete;
    Lab& operator=(const Lab&) = delete;

    LabChoices choices;

    /// Call for each frame in which a block game is open.
    void update(double seconds);
    /// It is only waiting for the edits to settle.
    bool willRefresh() const;
    /// The answer in one line, while it follows edits; else empty.
    std::string headline() const;

    const bots::Profile& player() const;
    void choosePlayer(std::string_view name);
    /// Of the last valid rules.
    const playtest::Trial& trial() const { return trial_; }
    playtest::Dial dial() const;
    playtest::Span span() const;

    /// What Compare sets the rules against. Until one is chosen, it is the file as last saved.
    std::string baselineName() const;
    void compareWith(std::optional<io::BlocksDocument> document, std::string name);

    // These act on the chosen mode.

    void run();
    void cancel();
    /// Its answer is not to what would be asked now.
    bool isStale() const;
    void exportAnswer(ExportFormat format);
    template <class Use>
    decltype(auto) visit(Use use) const {
        return visitMode(*this, use);
    }

    const Inquiry<Batch>& measuring() const { return measuring_; }
    /// The last whole measurement of other rules by the same player; may be null.
    const std::shared_ptr<const Batch>& before() const { return before_; }
    const Inquiry<BatchPair>& comparing() const { return comparing_; }
    const Inquiry<Exploration>& exploring() const {
        return choices.mode == LabMode::Tune ? tuning_ : sweeping_;
    }

    /// Sets a rule of the level, which can be undone, or a trait of the player.
    void setRule(const RuleInfo& rule, const RuleValue& value);
    /// Plays the game again, puts it on the timeline at its last frame, and shows its trace.
    void openGame(const playtest::Trial& trial, std::uint64_t seed);

private:
    template <class Self, class Use>
    static decltype(auto) visitMode(Self& self, Use use) {
        switch (self.choices.mode) {
            case LabMode::Measure: return use(self.measuring_);
            case LabMode::Compare: return use(self.comparing_);
            case LabMode::Sweep: return use(self.sweeping_);
            case LabMode::Tune: break;
        }
        return use(self.tuning_);
    }

    void followSession();
    void keepPlayers();
    playtest::Trial trialOf(const io::BlocksDocument& document, RulesPtr<blocks::Game> rules) const;
    const io::BlocksDocument& baseline() const;
    LabQuestion makeQuestion() const;
    void startMeasuring();
    void startComparing();
    void startExploring(Inquiry<Exploration>& inquiry, std::optional<playtest::Target> target);

    OpenFile& file_;
    BlocksSandbox& sandbox_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    Layout& layout_;

    Players players_;
    /// What the question was last worked out from: the level, the players and the baseline.
    std::array<int, 3> followed_{};
    LabChoices followedChoices_;
    int baselineRevision_ = 0;
    DocumentPtr baselineFollowed_;
    LabQuestion question_;
    int timesOpened_ = 0;
    playtest::Trial trial_;
    Hash fingerprint_{};
    std::optional<io::BlocksDocument> chosenBaseline_;
    std::string chosenBaselineName_;
    playtest::Trial baselineTrial_;
    LabQuestion lastQuestion_;
    double secondsUnchanged_ = 0;

    Inquiry<Batch> measuring_;
    std::shared_ptr<const Batch> before_;
    Inquiry<BatchPair> comparing_;
    Inquiry<Exploration> sweeping_;
    Inquiry<Exploration> tuning_;
    Job opening_;
    Job exporting_;
};

}  // namespace minolab::editor
