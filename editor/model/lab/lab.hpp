// The play-test lab: it keeps an answer for each kind of question, and up with the user's edits.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/lab/answers.hpp"
#include "model/lab/experiment.hpp"
#include "model/lab/setup.hpp"
#include "model/open_file.hpp"

namespace minolab::editor {

/// The games whose figures the Lab shows as people's.
struct PeopleChoice {
    std::vector<io::Path> files;
    bool areOwnGames = false;
};

class Lab {
public:
    /// Its question is a hash of all that the answer depends on, which titles and colours are not.
    using Inquiry = Experiment<Hash, LabAnswer>;

    Lab(const OpenFile& file, Jobs& jobs, Dialogs& dialogs)
        : file_(file), jobs_(jobs), dialogs_(dialogs) {
        follow();
    }
    ~Lab() { keepPlayers(); }
    Lab(const Lab&) = delete;
    Lab& operator=(const Lab&) = delete;

    LabChoices choices;
    Players players;

    /// Call for each frame. While `figuresAreShown`, a measurement follows edits in any mode.
    void update(double seconds, bool figuresAreShown);
    /// It is only waiting for the edits to settle.
    bool willRefresh(LabMode mode) const;

    /// Of the last valid rules.
    const LabSetup& setup() const { return *setup_; }
    const LabPlayer& player() const {
        return players.find(choices.player, setup_->setup().isFruit());
    }

    /// What Compare sets the rules against. Until one is chosen, it is the file as it was opened.
    std::string baselineName() const;
    void compareWith(DocumentPtr document, std::string name);

    const PeopleChoice& people() const { return people_; }
    /// Turns to the People mode, and reads them.
    void showPeople(PeopleChoice people);
    void fitPeople();

    /// Why it cannot run; empty if it can.
    std::string obstacleTo(LabMode mode) const;
    void run(LabMode mode);
    void cancel(LabMode mode) { inquiryOf(mode).cancel(); }
    const Inquiry& inquiry(LabMode mode) const {
        return inquiries_.at(static_cast<std::size_t>(mode));
    }
    /// Its answer is not to what would be asked now.
    bool isStale(LabMode mode) const;

private:
    /// All that the set-up and the questions are worked out from.
    struct Inputs {
        DocumentPtr level;
        DocumentPtr baseline;
        std::size_t levels = 0;
        int players = 0;
        LabChoices choices;

        bool operator==(const Inputs&) const = default;
    };

    Inquiry& inquiryOf(LabMode mode) { return inquiries_.at(static_cast<std::size_t>(mode)); }
    void follow();
    void forgetLastFile();
    void keepPlayers();
    DocumentPtr baseline() const;
    Hash questionOf(LabMode mode) const;
    LabWork workFor(LabMode mode);
    LabWork measuring();
    LabWork comparing() const;
    LabWork sweeping() const;
    PeopleQuestion peopleQuestion() const;
    void showChosenFigure();

    const OpenFile& file_;
    Jobs& jobs_;
    Dialogs& dialogs_;

    Inputs followed_;
    int timesOpened_ = 0;
    std::optional<LabSetup> setup_;
    std::array<Hash, kLabModeCount> questions_{};
    double secondsUnchanged_ = 0;
    bool figuresAreShown_ = false;

    DocumentPtr chosenBaseline_;
    std::string chosenBaselineName_;
    PeopleChoice people_;
    std::array<Inquiry, kLabModeCount> inquiries_;
    /// The last whole measurement of other rules.
    std::shared_ptr<const playtest::Study> earlier_;
    /// What this player was first asked to play. It stands in if an edit cut that measurement
    /// short.
    std::optional<playtest::NamedSubject> firstMeasured_;
};

}  // namespace minolab::editor
