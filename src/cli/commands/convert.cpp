#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/exporting.hpp"
#include "io/exchange/importing.hpp"
#include "io/limits.hpp"

namespace minolab::cli {
namespace {

struct ConvertOptions {
    std::string input;
    std::string output;
    std::string to;
    std::string rules;
    int level = 0;
    bool solution = false;
    bool withQueue = false;
    bool json = false;
    io::AnimationOptions animation;
};

io::ExportFormatName targetFormat(const ConvertOptions& options) {
    const std::string extension = lowerCase(io::toText(io::pathFrom(options.output).extension()));
    std::vector<std::string> known;
    for (const io::ExportFormatName& name : io::kExportFormats) {
        if (options.to.empty() ? options.output.empty() || extension == name.extension
                               : options.to == name.key) {
            return name;
        }
        known.push_back(fmt::format("{} ({})", name.key, name.extension));
    }
    throw InputError({options.to.empty() ? options.output : "--to"},
                     "the format is not known; --to takes " + join(known, ", "));
}

io::Content chosenPart(io::Content content, const ConvertOptions& options) {
    if (options.level != 0 || options.solution) {
        const io::AnyDocument level = chooseLevel(content, options.level, options.input);
        return options.solution ? io::Content(io::solutionOf(level)) : level;
    }
    return content;
}

Exit convert(const ConvertOptions& options) {
    const io::ExportFormatName target = targetFormat(options);
    const bool isImage =
        target.format == io::ExportFormat::Png || target.format == io::ExportFormat::Gif;
    if (isImage && options.output.empty()) {
        throw InputError({"--to"}, "an image needs a file; name one after the input");
    }
    if (options.animation.first > options.animation.last) {
        throw InputError({"--first"},
                         "it is after --last; it must be that frame or an earlier one");
    }
    const io::Source source =
        options.input == "-" ? readArgument("-") : io::findSourceOrFumen(options.input);
    const auto rules =
        options.rules.empty() ? std::nullopt : std::optional(io::basedOn(options.rules));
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

    io::Exported exported;
    if (target.format == io::ExportFormat::Minolab && !options.output.empty()) {
        // What it extends is looked up from where it will lie.
        exported.bytes = io::writeContent(content, io::pathFrom(options.output));
    } else {
        Progress progress;
        const io::Framing framing = options.withQueue ? io::Framing::Game : io::Framing::Board;
        exported =
            io::exportContent(content, target.format, {options.animation, framing}, progress);
    }
    if (!isImage && !exported.bytes.ends_with('\n')) {
        exported.bytes += '\n';
    }
    if (!options.output.empty()) {
        io::writeAtomically(io::pathFrom(options.output), exported.bytes);
    }

    io::Notes notes = std::move(imported.notes);
    notes.insert(notes.end(), exported.notes.begin(), exported.notes.end());
    if (options.json) {
        const bool toFile = !options.output.empty();
        printJson({{"format", target.key},
                   {toFile ? "file" : "text", toFile ? options.output : exported.bytes},
                   {"notes", notes}});
        return Exit::Done;
    }
    printNotes(notes);
    if (options.output.empty()) {
        fmt::print("{}", exported.bytes);
    }
    return Exit::Done;
}

}  // namespace

void addConvert(Command program) {
    Command command = program.subcommand(
        "convert", "Turn anything that Minolab opens into a file of its own, a fumen or an image",
        {"convert v115@vhAVQJ page.toml", "convert board.txt --to fumen",
         "convert Standard.rul standard.toml", "convert board.txt board.png --rules canvas-classic",
         "convert game.toml game.gif --speed 2",
         "convert first-steps --level 4 --solution --to fumen"});
    ConvertOptions& options = command.define(convert);
    command.required("INPUT", options.input,
                     "A file, a preset's name, a fumen, or - for standard input; the format is "
                     "recognised from the content");
    command.option("OUTPUT", options.output,
                   "A .toml, .fumen, .txt, .png or .gif file (standard output)");
    command.option("--to", options.to, "minolab, fumen, text, png or gif (by OUTPUT's extension)");
    command.option("--rules", options.rules,
                   "The preset for a fumen or a text board (srs-modern, or fruit-box for digits)");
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
