#include "conform/verdict.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "conform/conventions.hpp"
#include "conform/shrink.hpp"

namespace minolab::conform {
namespace {

using PlayTheirs = std::function<Log(const Case&)>;

/// With all that their silence tells, given the keys that they use.
Evidence completed(Evidence evidence, const Keys& keys) {
    if (keys.contains("locked")) {
        fillFramesWithoutLocks(evidence);
    }
    return evidence;
}

Verdict compareAndExplain(const blocks::Spec& spec, std::vector<Evidence> evidence,
                          Progress& progress) {
    Engine engine(*blocks::compile(spec).orThrow());
    Verdict verdict{.cases = static_cast<int>(evidence.size()),
                    .keysCompared = keysToldIn(evidence)};
    std::multimap<Frame, Evidence> bySoonest;
    for (Evidence& one : evidence) {
        verdict.statesCompared += one.log.size();
        one = completed(std::move(one), verdict.keysCompared);
        const std::optional<Frame> frame = firstDifferingFrame(engine, one);
        verdict.casesDiffering += frame ? 1 : 0;
        bySoonest.emplace(frame.value_or(kMaxFrames + one.played.length()), std::move(one));
    }
    if (verdict.casesDiffering == 0) {
        return verdict;
    }
    evidence.clear();
    for (auto& [frame, one] : bySoonest) {
        evidence.push_back(std::move(one));
    }
    verdict.difference = findDifference(engine, evidence.front());
    verdict.fixes = findFixes(spec, evidence, progress);
    verdict.explanations = explain(verdict.fixes);
    if (const std::optional<std::string> convention = findOtherConvention(engine, evidence)) {
        verdict.explanations.push_back(*convention);
    }
    verdict.evidence = std::move(evidence.front());
    return verdict;
}

void addShrunk(const blocks::Spec& spec, Verdict& verdict, const PlayTheirs& theirs,
               const Progress& progress) {
    Engine engine(*blocks::compile(spec).orThrow());
    const auto evidenceOf = [&](const Case& played) {
        return completed({played, theirs(played)}, verdict.keysCompared);
    };
    const auto differs = [&](const Case& played) {
        return firstDifferingFrame(engine, evidenceOf(played));
    };
    Case played = verdict.evidence.played;
    played.inputs.resize(std::min(std::max(verdict.difference->frame, 1), played.length()));
    played = shrink(engine, std::move(played), differs, progress);
    if (differs(played)) {
        verdict.shrunk = evidenceOf(played);
    }
}

}  // namespace

std::string describeAgreement(const Verdict& verdict) {
    const std::string states =
        fmt::format("{} of {}", counted(static_cast<std::int64_t>(verdict.statesCompared), "state"),
                    counted(verdict.cases, "case"));
    const std::vector<std::string> keys(verdict.keysCompared.begin(), verdict.keysCompared.end());
    return keys.empty()
               ? fmt::format("Nothing was compared: {} had no key such as \"board\" or \"score\".",
                             states)
               : fmt::format("Compared in {}: {}.", states, join(keys, ", "));
}

std::string_view headingOfExplanations(const Verdict& verdict) {
    switch (verdict.explanations.size()) {
        case 0: return "No single change to the rules explains it.";
        case 1: return "One change explains everything that your game did:";
        default: return "Any one of these explains everything that your game did:";
    }
}

Verdict judgeLogs(const blocks::Spec& spec, std::vector<Evidence> evidence, Progress& progress) {
    Verdict verdict = compareAndExplain(spec, std::move(evidence), progress);
    if (!verdict.fixes.empty()) {
        blocks::Spec fixed = spec;
        verdict.fixes.front().change.apply(fixed);
        Engine model(*blocks::compile(fixed).orThrow());
        addShrunk(
            spec, verdict,
            [&](const Case& played) {
                Log log = logOf(model, played);
                keepOnly(verdict.keysCompared, log);
                return log;
            },
            progress);
    }
    return verdict;
}

Verdict judgeProgram(const blocks::Spec& spec, const std::vector<Case>& cases, Program& program,
                     Progress& progress) {
    std::vector<Evidence> evidence;
    for (std::size_t i = 0; i < cases.size() && !progress.cancelled(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(cases.size()));
        evidence.push_back({cases[i], program.play(cases[i])});
    }
    Verdict verdict = compareAndExplain(spec, std::move(evidence), progress);
    if (verdict.statesCompared == 0 && !progress.cancelled()) {
        throw InputError({program.command()},
                         "it answered every case with no state; print one JSON object a line, then "
                         "an empty line");
    }
    if (verdict.difference) {
        addShrunk(
            spec, verdict, [&](const Case& played) { return program.play(played); }, progress);
    }
    return verdict;
}

}  // namespace minolab::conform
