#include "conform/program.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/text.hpp"
#include "conform/files.hpp"
#include "conform/json.hpp"
#include "io/disk/files.hpp"
#include "io/text/encoding.hpp"

namespace minolab::conform {
namespace {

/// Valid UTF-8 of a modest length, with its control characters spelled out.
std::string safeToShow(std::string_view line) {
    constexpr std::size_t kLongest = 300;
    std::string safe;
    for (const char byte : io::toUtf8(io::toUtf16(line))) {
        if (safe.size() >= kLongest && io::startsCharacter(byte)) {
            return safe + "…";
        }
        const auto code = static_cast<unsigned char>(byte);
        if (byte == '\t') {
            safe += ' ';
        } else if (code < ' ' || code == 0x7F) {
            safe += fmt::format("\\x{:02X}", code);
        } else {
            safe += byte;
        }
    }
    return safe;
}

}  // namespace

Log Program::play(const Case& played) try {
    constexpr double kSecondsALine = 20;
    process_.send(caseJson(played).dump());
    Log log;
    while (true) {
        const std::string line = process_.receive(kSecondsALine, progress_);
        const Place place{"the output of " + process_.command(), ++linesRead_, 1};
        if (trim(line).empty()) {
            return log;
        }
        if (!trim(line).starts_with('{')) {
            constexpr std::size_t kShown = 60;
            throw InputError(
                place, fmt::format("“{}” is not a state; print all but states on standard error",
                                   blocks::ShortText<kShown>(line).view()));
        }
        readReport(line, place, played.length(), log);
    }
} catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    Diagnostics faults{{fault.place, fmt::format("playing “{}”: {}", played.name, fault.message)}};
    for (std::string& line : describeEnd()) {
        faults.push_back({{}, std::move(line)});
    }
    throw InputError(std::move(faults));
}

void Program::tryOut(const blocks::Spec& spec) {
    // Enough for any preview, so that their game needs no randomizer.
    constexpr std::size_t kPiecesQueued = 20;
    Case idle{.name = "one idle frame", .start = {blocks::Board(spec.boardSize())}};
    idle.inputs.resize(1);
    for (std::size_t i = 0; i < kPiecesQueued; ++i) {
        idle.start.queue += symbolOf(spec.pieces[i % spec.pieces.size()].id);
    }
    play(idle);
}

std::vector<std::string> Program::describeEnd() {
    // Its output closes a moment before its status is known.
    constexpr double kSecondsToExit = 0.3;
    // A stack trace comes between Node's message and its last line.
    constexpr std::ptrdiff_t kLinesShown = 20;
    std::vector<std::string> lines;
    if (const auto status = process_.exitStatus(progress_.cancelled() ? 0 : kSecondsToExit)) {
        std::error_code unknown;
        lines.push_back(fmt::format("Its exit status was {}. It ran in the folder {}", *status,
                                    io::toText(std::filesystem::current_path(unknown))));
    }
    std::vector<std::string_view> errors = splitLines(process_.lastErrors());
    std::erase_if(errors, [](std::string_view line) { return trim(line).empty(); });
    if (!errors.empty()) {
        lines.emplace_back("Its last lines on standard error:");
        std::transform(errors.end() - std::min(std::ssize(errors), kLinesShown), errors.end(),
                       std::back_inserter(lines), safeToShow);
    }
    return lines;
}

}  // namespace minolab::conform
