#include "model/lab/answers.hpp"

#include <algorithm>
#include <utility>

namespace minolab::editor {
namespace {

using playtest::Study;
using PublishAnswer = std::function<void(LabAnswer)>;

LabAnswer labAnswerOf(Study study, const std::shared_ptr<const Study>& earlier = nullptr) {
    LabAnswer answer{lab::answerOf(std::move(study), earlier.get()), earlier};
    if (answer.study.kind == playtest::StudyKind::Measure && answer.study.games() > 0) {
        answer.brief = lab::briefOn(answer.study, earlier.get());
    }
    return answer;
}

LabAnswer peopleAnswerOf(const std::shared_ptr<const lab::People>& people,
                         const std::shared_ptr<const lab::Fit>& fit, lab::ReferenceBot referenceBot,
                         Progress& progress) {
    referenceBot.crew = {.progress = &progress};
    return {answerOn(*people, referenceBot, fit.get()), nullptr, people, fit};
}

lab::People readAsAsked(const PeopleQuestion& question, Progress& progress) {
    lab::People people = lab::readPeople(question.files, question.rules, &progress);
    if (question.areOwnGames) {
        people.passedOver.clear();
    } else if (people.games.empty()) {
        people = lab::readPeople(question.files, std::nullopt, &progress);
        people.remark = "These games are of other rules than the open file's.";
    }
    return people;
}

}  // namespace

LabWork studying(std::function<Study()> plan, playtest::Target shown, playtest::Seeds seeds,
                 std::shared_ptr<const Study> earlier) {
    return [plan = std::move(plan), shown, seeds, earlier = std::move(earlier)](
               Progress& progress, const PublishAnswer& publish) {
        Study study = plan();
        study.target = shown;
        run(study, seeds, {.progress = &progress},
            [&](const Study& soFar) { publish(labAnswerOf(soFar, earlier)); });
        publish(labAnswerOf(std::move(study), earlier));
    };
}

LabWork measuringBoth(playtest::NamedSubject now, playtest::NamedSubject before,
                      playtest::Target shown, playtest::Seeds seeds) {
    return [now = std::move(now), before = std::move(before), shown, seeds](
               Progress& progress, const PublishAnswer& publish) {
        const playtest::Crew crew{.progress = &progress};
        Study study = planMeasure(now);
        study.target = shown;
        run(study, seeds, crew.step(0, 2),
            [&](const Study& soFar) { publish(labAnswerOf(soFar)); });
        publish(labAnswerOf(study));
        const auto earlier = std::make_shared<Study>(planMeasure(before));
        run(*earlier, seeds, crew.step(1, 2));
        if (!progress.cancelled()) {
            publish(labAnswerOf(std::move(study), earlier));
        }
    };
}

LabWork tuning(playtest::NamedSubject named, std::string rule, playtest::Span span,
               playtest::Target target, playtest::Seeds seeds) {
    named.subject = cappedFor(named.subject, target);
    return [named, rule = std::move(rule), span, target, seeds](Progress& progress,
                                                                const PublishAnswer& publish) {
        const auto publishStudy = [&](const Study& study) { publish(labAnswerOf(study)); };
        publishStudy(runTuning(named, {named.subject, rule}, span, target, seeds,
                               {.progress = &progress}, publishStudy));
    };
}

LabWork readingPeople(PeopleQuestion question) {
    return [question = std::move(question)](Progress& progress, const PublishAnswer& publish) {
        const auto people = std::make_shared<const lab::People>(readAsAsked(question, progress));
        if (people->games.empty()) {
            LabAnswer none;
            none.report.title = question.areOwnGames
                                    ? "You have played no game under these rules yet."
                                    : "No game could be read.";
            none.report.sections = {lab::passedOverTable(*people)};
            publish(std::move(none));
            return;
        }
        publish(peopleAnswerOf(people, nullptr, question.referenceBot, progress));
    };
}

LabWork fitting(std::shared_ptr<const lab::People> people, lab::ReferenceBot referenceBot) {
    return [people = std::move(people), referenceBot = std::move(referenceBot)](
               Progress& progress, const PublishAnswer& publish) {
        const auto fit = std::make_shared<const lab::Fit>(
            fitPlayer(*people, {.progress = &progress, .to = 0.9}));
        if (!progress.cancelled()) {
            publish(peopleAnswerOf(people, fit, referenceBot, progress));
        }
    };
}

LabWork showing(std::shared_ptr<const LabAnswer> answer, playtest::Target shown,
                lab::ReferenceBot referenceBot) {
    referenceBot.metric = shown.metric;
    return [answer = std::move(answer), shown, referenceBot](Progress& progress,
                                                             const PublishAnswer& publish) {
        if (answer->testers) {
            publish(peopleAnswerOf(answer->testers, answer->fit, referenceBot, progress));
            return;
        }
        Study study = answer->study;
        study.target = shown;
        publish(labAnswerOf(std::move(study), answer->earlier));
    };
}

}  // namespace minolab::editor
