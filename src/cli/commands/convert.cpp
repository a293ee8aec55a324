#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/exchange/formats.hpp"
#include "io/exchange/position.hpp"
#include "io/limits.hpp"
#include "io/screenshot/screenshot.hpp"

namespace minolab::cli {
namespace {

struct ConvertOptions {
    std::string input;
    OutputFile output;
    std::string to;
    std::string rules;
    std::vector<std::string> assignments;
    std::string box;
    int width = 0;
    int rows = 0;
    int level = 0;
    bool solution = false;
    bool withQueue = false;
    bool json = false;
    io::AnimationOptions animation;
};

/// Such as "fumen (.fumen), text (.txt)".
std::string writableFormats() {
    std::vector<std::string> known;
    for (const io::Format& format : io::formats()) {
        if (format.write != nullptr) {
            known.push_back(format.extension.empty()
                                ? std::string(format.key)
                                : fmt::format("{} ({})", format.key, format.extension));
        }
    }
    return join(known, ", ");
}

const io::Format& targetFormat(const ConvertOptions& options) {
    const std::string extension =
        lowerCase(io::toText(io::pathFrom(options.output.path).extension()));
    for (const io::Format& format : io::formats()) {
        const bool fitsName =
            !options.output || (!extension.empty() && extension == format.extension);
        if (format.write != nullptr && (options.to.empty() ? fitsName : options.to == format.key)) {
            return format;
        }
    }
    throw InputError({options.to.empty() ? options.output.path : "--to"},
                     "the format is not known; --to takes " + writableFormats());
}

io::GivenRules givenRules(const ConvertOptions& options) {
    io::GivenRules rules =
        options.rules.empty() ? std::nullopt : std::optional(io::basedOn(options.rules));
    if (options.width != 0) {
        io::BlocksDocument level = io::blankLevel<blocks::Game>(rules);
        level.spec.settings.board.width = options.width;
        return level;
    }
    return rules;
}

io::CellGrid boxIn(const io::Screenshot& picture, const ConvertOptions& options) {
    const Size size = picture.size;
    std::vector<double> edges;
    const std::string box =
        options.box.empty() ? fmt::format("0,0,{},{}", size.width, size.height) : options.box;
    for (const std::string_view edge : split(box, ',')) {
        edges.push_back(parseNumber(edge).value_or(-1));
    }
    if (edges.size() != 4 || edges[0] < 0 || edges[1] < 0 || edges[2] <= edges[0] ||
        edges[3] <= edges[1] || edges[2] > size.width || edges[3] > size.height) {
        throw InputError(
            {"--box"},
            fmt::format("it must be LEFT,TOP,RIGHT,BOTTOM, within the picture's {} × {} pixels",
                        size.width, size.height));
    }
    return {{edges[0], edges[2], options.width != 0 ? options.width : io::kUsualWidth},
            {edges[1], edges[3], options.rows}};
}

io::Source readInput(const ConvertOptions& options) {
    const io::Path path = io::pathFrom(options.input);
    if (!io::isScreenshot(path)) {
        if (!options.box.empty() || options.rows != 0) {
            printNotes({"--box and --rows have no effect: the input is no screenshot."});
        }
        return options.input == "-" ? readArgument("-") : io::findSourceOrFumen(options.input);
    }
    const io::Screenshot picture = io::decodeScreenshot(io::readBytes(path), path);
    const io::CellGrid grid = io::snapToCells(picture, boxIn(picture, options));
    printNotes({fmt::format("{} was read as {} × {} cells; check them against it.",
                            options.box.empty() ? "With no --box, the whole picture" : "The box",
                            grid.across.cells, grid.down.cells)});
    return io::boardSource(picture, io::readCells(picture, grid));
}

io::Content chosenPart(io::Content content, const ConvertOptions& options) {
    if (options.level != 0 || options.solution || !options.assignments.empty()) {
        io::AnyDocument level = chooseLevel(content, options.level, options.input);
        std::visit([&](auto& held) { io::applyAssignments(held, options.assignments, "--set"); },
                   level);
        return options.solution ? io::Content(io::solutionOf(level)) : level;
    }
    return content;
}

Exit convert(const ConvertOptions& options) {
    const io::Format& target = targetFormat(options);
    if (target.needsFile && !options.output) {
        throw InputError({"--to"}, "this format needs a file; name one after the input");
    }
    if (options.animation.first > options.animation.last) {
        throw InputError({"--first"},
                         "it is after --last; it must be that frame or an earlier one");
    }
    const io::Source source = readInput(options);
    const io::GivenRules rules = givenRules(options);
    io::Imported imported = io::importContent(source, rules);
    printMessages(imported.warnings);
    const bool hasOwnRules = imported.format == io::ImportFormat::Minolab ||
                             imported.format == io::ImportFormat::ForeignRules;
    if (!options.rules.empty() && hasOwnRules) {
        imported.notes.emplace_back("--rules has no effect: the input has rules of its own.");
    } else if (rules && std::holds_alternative<io::FruitDocument>(*rules) !=
                            (imported.format == io::ImportFormat::FruitBoard)) {
        imported.notes.emplace_back("--rules has no effect: the input is for the other game.");
    }
    const io::Content content = chosenPart(std::move(imported.content), options);

    const bool isOurs = target.extension == io::kFileExtension;
    options.output.check(isOurs ? holdsOf(content) : Holds::Other);
    io::Exported exported;
    if (isOurs && options.output) {
        options.output.save(content);
    } else {
        Progress progress;
        const io::Framing framing = options.withQueue ? io::Framing::Game : io::Framing::Board;
        exported = target.write(content, {options.animation, framing}, progress);
        if (!target.needsFile && !exported.bytes.ends_with('\n')) {
            exported.bytes += '\n';
        }
        options.output.write(exported.bytes);
    }

    io::Notes notes = std::move(imported.notes);
    notes.insert(notes.end(), exported.notes.begin(), exported.notes.end());
    if (options.json) {
        const bool toFile = static_cast<bool>(options.output);
        printJson({{"format", target.key},
                   {toFile ? "file" : "text", toFile ? options.output.path : exported.bytes},
                   {"notes", notes}});
        return Exit::Done;
    }
    printNotes(notes);
    if (!options.output) {
        printLines(exported.bytes);
    }
    return Exit::Done;
}

}  // namespace

void addConvert(Command program) {
    Command command = program.subcommand(
        "convert", "Turn anything that Minolab opens into a file of its own, a fumen or an image",
        {"convert v115@vhAVQJ page.toml", "convert board.txt --to fumen",
         "convert Standard.rul standard.toml", "convert board.txt board.png --rules canvas-classic",
         "convert game.toml game.gif --speed 2", "convert shot.png level.toml --box 120,24,330,434",
         "convert first-steps --level 4 --solution --to fumen"});
    ConvertOptions& options = command.define(convert);
    command.required("INPUT", options.input,
                     "A file, a preset's name, a fumen, or - for standard input; the format is "
                     "recognised from the content");
    command.output("OUTPUT", options.output, "The file to write (standard output)");
    command.option("--to", options.to,
                   "The format, or else by OUTPUT's extension: " + writableFormats());
    command.option("--rules", options.rules,
                   "The preset for a fumen or a text board (srs-modern, or fruit-box for digits)");
    command.option("--width", options.width, {blocks::kMinBoardSide, blocks::kMaxBoardWidth},
                   "The columns of a screenshot (10), or of a TETR.IO map that is not 10 × 40");
    command.option("--box", options.box,
                   "The inside of a screenshot's field, as LEFT,TOP,RIGHT,BOTTOM in pixels");
    command.option("--rows", options.rows, {1, blocks::kMaxBoardHeight},
                   "The rows in that box (found from the picture)");
    command.option("--set", options.assignments,
                   "Change any key of a level, as KEY=VALUE; may be repeated");
    command.option("--level", options.level, {1, io::kMaxLevels},
                   "Only this level of a pack, or this page of a fumen");
    command.flag("--solution", options.solution, "The level's solution, as a played game");
    command.flag("--with-queue", options.withQueue, "Show the hold and the queue in a level's PNG");
    command.option("--cell", options.animation.cellPixels, {io::kMinCellPixels, io::kMaxCellPixels},
                   "Pixels for each cell of an image");
    command.option("--speed", options.animation.speed, {0.05, 100}, "How fast a GIF plays");
    command.option("--first", options.animation.first, {0, kMaxFrames}, "A GIF's first frame");
    command.option("--last", options.animation.last, {0, kMaxFrames},
                   "A GIF's last frame; also the frame of a replay's PNG or text");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
