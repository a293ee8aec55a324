#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/state_output.hpp"
#include "io/documents/reading.hpp"
#include "proving/verdicts.hpp"
#include "search/playtest/metric.hpp"

namespace minolab::cli {
namespace {

struct VerifyOptions {
    std::vector<std::string> files;
    bool json = false;
};

struct Verification {
    std::string name;
    bool passed = false;
    Frame frame = 0;  ///< The first that differs, or else the last.
    std::string message;
    Json result;  ///< How a replay ends.
};

template <Playable G>
Verification verifyOne(const io::Replay<G>& replay, const std::string& name) {
    if (const std::optional<Frame> frame = findMismatch(replay.recording, replay.checkpoints)) {
        return {name, false, *frame, describeMismatch(*frame)};
    }
    const Playhead<G> end = endOf(replay.recording);
    const double seconds = end.frame / G::frameRate(*end.rules);
    const std::string ending(G::isOver(end.state) ? describe(end.state.ending) : "unfinished");
    Json result = stateJson(*end.rules, end.state);
    result.update({{"won", G::isWon(end.state)}, {"ending", ending}, {"duration", seconds}});
    std::string figures = fmt::format("score {}", end.state.score);
    if constexpr (requires { end.state.lines; }) {
        figures += fmt::format(", {}, level {}", counted(end.state.lines, "line"), end.state.level);
    }
    return {name, true, end.frame,
            fmt::format("all {} frames are as recorded: {}, in {}; {}", end.frame, figures,
                        toText(playtest::Metric::Duration, seconds), ending),
            result};
}

template <Playable G>
Verification verifyOne(const io::Document<G>& level, const std::string& name) {
    if (!level.solution) {
        return {name, false, 0, "there is no solution to play"};
    }
    const proving::SolutionCheck check = proving::checkSolution(level);
    return {name, check.wins, check.frame, check.message};
}

std::vector<Verification> verifyFile(const std::string& file) {
    std::vector<Verification> results;
    const auto add = [&](const auto& any, const std::string& name) {
        results.push_back(std::visit([&](const auto& held) { return verifyOne(held, name); }, any));
    };
    std::visit(Overloaded{
                   [&](const io::Pack& pack) {
                       for (const io::AnyDocument& level : pack.levels) {
                           add(level, fmt::format("{}, level {}", file, results.size() + 1));
                       }
                   },
                   [&](const auto& single) { add(single, file); },
               },
               io::readContent(io::findSource(file)).content);
    return results;
}

Exit verify(const VerifyOptions& options) {
    Json all = Json::array();
    bool passed = true;
    for (const std::string& file : options.files) {
        for (const Verification& result : verifyFile(file)) {
            passed = passed && result.passed;
            if (!options.json) {
                print("{}: {}\n", result.name, result.message);
            }
            all.push_back({{"name", result.name},
                           {"ok", result.passed},
                           {"frame", result.frame},
                           {"message", result.message}});
            if (!result.result.is_null()) {
                all.back()["result"] = result.result;
            }
        }
    }
    if (options.json) {
        printJson({{"ok", passed}, {"results", all}});
    }
    return passed ? Exit::Done : Exit::Negative;
}

}  // namespace

void addVerify(Command program) {
    Command command = program.subcommand(
        "verify", "Play replays against their hashes, or the solutions of levels and packs",
        {"verify bug.toml", "verify replays/*.toml my-pack.toml"});
    VerifyOptions& options = command.define(verify);
    command.required("FILE", options.files, "Replays, levels or packs");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
