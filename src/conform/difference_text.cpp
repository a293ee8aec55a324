#include "conform/difference_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace minolab::conform {
namespace {

/// A drop takes the same step for each row.
std::vector<std::string> withRepeatsCounted(const std::vector<std::string>& lines) {
    std::vector<std::string> fewer;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto last = std::find_if(first, lines.end(),
                                       [&](const std::string& line) { return line != *first; });
        fewer.push_back(last - first > 1 ? fmt::format("{} ({} times)", *first, last - first)
                                         : *first);
        first = last;
    }
    return fewer;
}

}  // namespace

std::vector<std::string> boardsSideBySide(const Difference& difference) {
    const std::vector<std::string>& ours = *difference.ours.board;
    const std::vector<std::string>& theirs = *difference.theirs.board;
    const std::size_t width = (ours.empty() ? theirs : ours).back().size();
    const auto rowAt = [width](const std::vector<std::string>& rows, int y) {
        return y >= 0 && y < std::ssize(rows) ? rows[rows.size() - 1 - y] : std::string(width, '.');
    };
    const auto differs = [&](int y) {
        return !std::ranges::equal(rowAt(ours, y), rowAt(theirs, y), [](char our, char their) {
            return their == kAnyCell ? our != '.' : their == our;
        });
    };
    const std::size_t column = std::max<std::size_t>(width, 10);
    std::vector<std::string> lines{fmt::format("{:<7} {:<{}}  yours:", "board", "preset:", column)};
    for (int y = static_cast<int>(std::max(ours.size(), theirs.size())) - 1; y >= 0; --y) {
        if (differs(y - 1) || differs(y) || differs(y + 1)) {
            lines.push_back(fmt::format("y={:<5} {:<{}}  {}{}", y, rowAt(ours, y), column,
                                        rowAt(theirs, y), differs(y) ? "  < differs" : ""));
        }
    }
    return lines;
}

std::vector<std::string> stepsBehind(const Difference& difference, const blocks::Spec& spec,
                                     const Case& played) {
    if (difference.frame < 1 || difference.frame > played.length()) {
        return {};
    }
    Engine engine(*blocks::compile(spec).orThrow());
    Case before = played;
    before.inputs.resize(difference.frame - 1);
    const blocks::State state = engine.play(before, [](const blocks::State&) { return true; });
    const auto isPoints = [](const Disagreement& key) {
        return key.key == "score" || key.key == "attack";
    };
    const bool pointsDiffer = std::ranges::any_of(difference.keys, isPoints);
    const bool playDiffers = !std::ranges::all_of(difference.keys, isPoints);
    std::vector<std::string> lines;
    for (const auto& step :
         blocks::Game::trace(engine.rules(), state, played.inputs[difference.frame - 1])) {
        if (step.kind == StepKind::Award ? pointsDiffer
                                         : playDiffers && step.kind != StepKind::Phase) {
            lines.push_back(step.text);
        }
    }
    return withRepeatsCounted(lines);
}

}  // namespace minolab::conform
