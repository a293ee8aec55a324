#include "conform/verdict.hpp"

#include <map>

#include "conform/program.hpp"
#include "conform/shrink.hpp"

namespace minolab::conform {
namespace {

using PlayTheirs = std::function<Log(const Case&)>;

Verdict compareAndExplain(const blocks::Spec& spec, std::vector<Evidence> evidence,
                          Progress& progress) {
    Engine engine(*blocks::compile(spec).orThrow());
    Verdict verdict{.cases = static_cast<int>(evidence.size())};
    std::multimap<Frame, Evidence> bySoonest;
    for (Evidence& one : evidence) {
        const std::optional<Frame> frame = firstDifferingFrame(engine, one);
        verdict.statesCompared += one.log.size();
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
    verdict.evidence = std::move(evidence.front());
    return verdict;
}

void addShrunk(const blocks::Spec& spec, Verdict& verdict, const PlayTheirs& theirs,
               const Progress& progress) {
    Engine engine(*blocks::compile(spec).orThrow());
    const auto differs = [&](const Case& played) {
        return firstDifferingFrame(engine, {played, theirs(played)});
    };
    Case played = verdict.evidence.played;
    played.inputs.resize(std::min(std::max(verdict.difference->frame, 1), played.length()));
    played = shrink(engine, std::move(played), differs, progress);
    if (differs(played)) {
        verdict.shrunk = {played, theirs(played)};
    }
}

}  // namespace

Verdict judgeLogs(const blocks::Spec& spec, std::vector<Evidence> evidence, Progress& progress) {
    Verdict verdict = compareAndExplain(spec, std::move(evidence), progress);
    if (!verdict.fixes.empty()) {
        blocks::Spec fixed = spec;
        verdict.fixes.front().change.apply(fixed);
        Engine model(*blocks::compile(fixed).orThrow());
        addShrunk(
            spec, verdict,
            [&](const Case& played) { return logOf(model, played, verdict.evidence.log); },
            progress);
    }
    return verdict;
}

Verdict judgeProgram(const blocks::Spec& spec, const std::vector<Case>& cases,
                     const std::string& command, Progress& progress) {
    Program program(command);
    std::vector<Evidence> evidence;
    for (std::size_t i = 0; i < cases.size() && !progress.cancelled(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(cases.size()));
        evidence.push_back({cases[i], program.play(cases[i])});
    }
    Verdict verdict = compareAndExplain(spec, std::move(evidence), progress);
    if (verdict.statesCompared == 0 && !progress.cancelled()) {
        throw InputError({command},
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
