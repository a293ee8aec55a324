#include "proving/solution_files.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/documents/writing.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/translator.hpp"
#include "io/limits.hpp"
#include "search/playtest/csv.hpp"
#include "search/solutions/walkthrough.hpp"

namespace minolab::proving {
namespace {

using SomeSolutions = std::span<const search::DistinctSolution>;

std::string lettersOf(const search::Arrangement& pieces) {
    std::string letters;
    for (const search::PlacedPiece& placed : pieces) {
        letters += symbolOf(placed.piece());
    }
    std::ranges::sort(letters);
    return letters;
}

double percentServed(const search::Question& question, const search::DistinctSolution& solution) {
    return 100.0 * static_cast<double>(solution.queues.count()) /
           static_cast<double>(question.queues.size());
}

SomeSolutions asManyAsFit(SomeSolutions solutions, std::size_t most, io::Notes& notes) {
    if (solutions.size() > most) {
        notes.push_back(
            fmt::format("Only the first {} of {} solutions fit.", most, solutions.size()));
    }
    return solutions.first(std::min(most, solutions.size()));
}

io::fumen::Page pageOfSolution(const io::fumen::Translator& translator,
                               const search::Question& question,
                               const search::DistinctSolution& solution) {
    return {.field = translator.fieldOf(pictureOf(question.board, solution.pieces))};
}

std::string solutionsAsFumen(const search::Question& question, SomeSolutions solutions,
                             io::Notes& notes) {
    const io::fumen::Translator translator(*question.rules, notes);
    io::fumen::Pages pages;
    for (const auto& solution : asManyAsFit(solutions, io::fumen::kMaxPages, notes)) {
        pages.push_back(pageOfSolution(translator, question, solution));
        pages.back().comment = describe(question, solution);
    }
    return io::fumen::encode(pages) + "\n";
}

std::string solutionsAsCsv(const search::Question& question, SomeSolutions solutions,
                           io::Notes& notes) {
    const io::fumen::Translator translator(*question.rules, notes);
    std::string csv = "solution,pieces,queues,percent,first_queue,picture,fumen\n";
    for (const search::DistinctSolution& solution : solutions) {
        csv += fmt::format(
            "{},{},{},{:.2f},{},{},{}\n", &solution - solutions.data() + 1,
            playtest::csvCell(lettersOf(solution.pieces)), solution.queues.count(),
            percentServed(question, solution),
            playtest::csvCell(toText(question.queues.at(solution.queues.first().value_or(0)))),
            playtest::csvCell(join(toRows(pictureOf(question.board, solution.pieces)), " ")),
            io::fumen::encode({pageOfSolution(translator, question, solution)}));
    }
    return csv;
}

std::string solutionsAsPack(const io::BlocksDocument& level, const search::Question& question,
                            SomeSolutions solutions, io::Notes& notes, Progress& progress) {
    io::Pack pack{.title = level.title.empty() ? "Solutions" : "Solutions of " + level.title};
    solutions = asManyAsFit(solutions, io::kMaxLevels, notes);
    for (const search::DistinctSolution& solution : solutions) {
        io::BlocksDocument solved = levelOf(level, question, solution);
        solved.title = fmt::format("Solution {}", pack.levels.size() + 1);
        solved.notes = describe(question, solution);
        if (!solved.solution) {
            io::noteOnce(notes,
                         "The timing of the rules forbids some solutions; their levels hold none.");
        }
        pack.levels.emplace_back(std::move(solved));
        progress.report(static_cast<double>(pack.levels.size()) /
                        static_cast<double>(solutions.size()));
        if (progress.cancelled()) {
            return "";
        }
    }
    return io::writeContent(pack);
}

}  // namespace

io::BlocksDocument levelOf(io::BlocksDocument level, const search::Question& question,
                           const search::DistinctSolution& solution) {
    blocks::Settings& settings = level.spec.settings;
    blocks::Queue queue = question.queues.at(solution.queues.first().value_or(0));
    if (question.startsWithHeld) {
        queue.erase(queue.begin());
    } else {
        level.start.held = blocks::PieceId::None;
    }
    level.start.queue = toText(queue);
    settings.deal.hold = question.queues.hold();
    if (question.lines > 0) {
        settings.goal = {.lines = question.lines};
        settings.limit = {.queueOnly = true};
    }
    level.solution.reset();
    const Recording<blocks::Game> game = io::newGame(level);
    if (const auto inputs = search::playOut(*game.rules, begin(*game.rules, game.start, game.seed),
                                            solution.pieces)) {
        level.solution = {game.seed, InputLog<blocks::Input>(*inputs)};
    }
    return level;
}

std::string describe(const search::Question& question, const search::DistinctSolution& solution) {
    return fmt::format("{}: {} of {}, {:.2f}%", lettersOf(solution.pieces), solution.queues.count(),
                       counted(std::ssize(question.queues), "queue"),
                       percentServed(question, solution));
}

std::optional<SolutionFormat> solutionFormatOf(std::string_view file) {
    const std::string name = lowerCase(file);
    if (name.ends_with(".fumen") || name.ends_with(".txt")) {
        return SolutionFormat::Fumen;
    }
    if (name.ends_with(".toml")) {
        return SolutionFormat::Pack;
    }
    return name.ends_with(".csv") ? std::optional(SolutionFormat::Csv) : std::nullopt;
}

std::string writeSolutions(const io::BlocksDocument& level, const search::Question& question,
                           SomeSolutions solutions, SolutionFormat format, io::Notes& notes,
                           Progress& progress) {
    if (solutions.empty()) {
        throw InputError({}, "there is no solution to export");
    }
    switch (format) {
        case SolutionFormat::Fumen: return solutionsAsFumen(question, solutions, notes);
        case SolutionFormat::Csv: return solutionsAsCsv(question, solutions, notes);
        case SolutionFormat::Pack: break;
    }
    return solutionsAsPack(level, question, solutions, notes, progress);
}

}  // namespace minolab::proving
