// What the Lab finds out, and the background work that finds it.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "lab/people/people_report.hpp"

namespace minolab::editor {

struct LabAnswer : lab::Answer {
    std::shared_ptr<const playtest::Study> earlier;  ///< Shown beside a measurement.
    std::shared_ptr<const lab::People> testers;
    std::shared_ptr<const lab::Fit> fit;
    std::vector<lab::Table> brief;  ///< Of a measurement: what fits beside the rules.
};

/// Runs in the background, on its own copies. It publishes its answer so far, and last of all.
using LabWork = std::function<void(Progress&, const std::function<void(LabAnswer)>&)>;

/// Planning compiles the rules of every arm, so it too is done in the background.
LabWork studying(std::function<playtest::Study()> plan, playtest::Target shown,
                 playtest::Seeds seeds, std::shared_ptr<const playtest::Study> earlier = nullptr);
/// Measures `now`, and then `before` to show beside it.
LabWork measuringBoth(playtest::NamedSubject now, playtest::NamedSubject before,
                      playtest::Target shown, playtest::Seeds seeds);
LabWork tuning(playtest::NamedSubject named, std::string rule, playtest::Span span,
               playtest::Target target, playtest::Seeds seeds);

struct PeopleQuestion {
    std::vector<io::Path> files;
    io::Content rules;  ///< Those of the open file.
    bool areOwnGames = false;

    lab::ReferenceBot referenceBot;
};

/// Testers' games count even if none is of the open file's rules; the user's own do not.
LabWork readingPeople(PeopleQuestion question);

LabWork fitting(std::shared_ptr<const lab::People> people, lab::ReferenceBot referenceBot);

/// The same games, reported by another figure.
LabWork showing(std::shared_ptr<const LabAnswer> answer, playtest::Target shown,
                lab::ReferenceBot referenceBot);

}  // namespace minolab::editor
