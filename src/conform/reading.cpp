#include "conform/files.hpp"

#include <cmath>

#include "blocks/board_text.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/text/json.hpp"

namespace minolab::conform {
namespace {

/// What a case weighs however short it is, since it holds a board.
constexpr Frame kFramesACase = 20;
/// In JSON.
constexpr Score kLargestExact = Score{1} << 53U;

/// Takes typed values out of one JSON object, and names the key of any that is faulty.
class Fields {
public:
    Fields(const io::Json& json, Place place) : json_(json), place_(std::move(place)) {
        if (!json.is_object()) {
            throw InputError(place_,
                             R"(this must be a JSON object, such as {"frame": 1, "score": 0})");
        }
    }

    const Place& place() const { return place_; }
    const io::Json* find(const char* key) const {
        const auto found = json_.find(key);
        return found != json_.end() ? &*found : nullptr;
    }
    [[noreturn]] void reject(const char* key, std::string_view allowed) const {
        throw InputError(place_, fmt::format("\"{}\" must be {}", key, allowed));
    }

    /// Some engines write every number with a decimal point.
    Score wholeIn(const io::Json& value, const char* key, Score least, Score most) const {
        const double number = value.is_number() ? value.get<double>() : 0.5;
        if (number != std::trunc(number) || number < static_cast<double>(least) ||
            number > static_cast<double>(most)) {
            reject(key, fmt::format("a whole number from {} to {}", least, most));
        }
        return static_cast<Score>(number);
    }
    std::optional<Score> whole(const char* key, Score most = kLargestExact, Score least = 0) const {
        const io::Json* value = find(key);
        return value != nullptr ? std::optional(wholeIn(*value, key, least, most)) : std::nullopt;
    }
    std::optional<bool> flag(const char* key) const {
        const io::Json* value = find(key);
        if (value != nullptr && !value->is_boolean()) {
            reject(key, "true or false");
        }
        return value != nullptr ? std::optional(value->get<bool>()) : std::nullopt;
    }
    /// Null reads as empty.
    std::optional<std::string> text(const char* key) const {
        const io::Json* value = find(key);
        if (value == nullptr) {
            return std::nullopt;
        }
        if (!value->is_string() && !value->is_null()) {
            reject(key, "text");
        }
        return value->is_null() ? "" : value->get<std::string>();
    }
    /// An item may also be an object with its text under "kind".
    std::optional<std::vector<std::string>> texts(const char* key) const {
        const io::Json* list = find(key);
        if (list == nullptr) {
            return std::nullopt;
        }
        if (!list->is_array()) {
            reject(key, "a list of texts");
        }
        std::vector<std::string> texts;
        for (const io::Json& item : *list) {
            const io::Json& word = item.contains("kind") ? item["kind"] : item;
            if (!word.is_string()) {
                reject(key, "a list of texts");
            }
            texts.push_back(word.get<std::string>());
        }
        return texts;
    }

private:
    const io::Json& json_;
    Place place_;
};

std::vector<Point> readCells(const Fields& fields, const io::Json& list) {
    constexpr int kFar = 1000;
    const auto isPair = [](const io::Json& cell) { return cell.is_array() && cell.size() == 2; };
    if (!list.is_array() ||
        list.size() > std::size_t{blocks::kMaxShapeSide} * blocks::kMaxShapeSide ||
        !std::ranges::all_of(list, isPair)) {
        fields.reject("cells", "a list of a piece's cells, such as [[4, 19], [5, 19]]");
    }
    std::vector<Point> cells;
    for (const io::Json& cell : list) {
        cells.push_back({static_cast<int>(fields.wholeIn(cell[0], "cells", -kFar, kFar)),
                         static_cast<int>(fields.wholeIn(cell[1], "cells", -kFar, kFar))});
    }
    std::ranges::sort(cells);
    return cells;
}

ReportedPiece readPiece(const Fields& state, const io::Json& json) {
    if (json.is_null()) {
        return {};
    }
    if (!json.is_object()) {
        state.reject("piece",
                     R"(null, or an object with any of "name", "cells" and "orientation")");
    }
    const Fields fields(json, state.place());
    ReportedPiece piece{.exists = true, .name = fields.text("name")};
    if (const io::Json* cells = fields.find("cells")) {
        piece.cells = readCells(fields, *cells);
    }
    if (const std::optional<Score> orientation = fields.whole("orientation", 3)) {
        piece.orientation = static_cast<int>(*orientation);
    }
    return piece;
}

Variables readVariables(const Fields& fields, const io::Json& json) {
    Variables variables;
    for (const auto& [name, value] : json.items()) {
        if (!json.is_object() || !(value.is_number() || value.is_boolean())) {
            fields.reject("variables", R"(an object of numbers and flags, such as {"grade": 3})");
        }
        variables[name] = value.is_number() ? value.get<double>() : (value == true ? 1 : 0);
    }
    return variables;
}

Report reportIn(const io::Json& json, const Place& place, Frame last) {
    const Fields fields(json, place);
    const std::optional<Score> frame = fields.whole("frame");
    if (!frame) {
        fields.reject("frame", "in every state");
    }
    if (*frame > last) {
        throw InputError(
            place, fmt::format("frame {} is past the inputs, which end at frame {}", *frame, last));
    }
    Report report{.frame = static_cast<Frame>(*frame),
                  .board = fields.texts("board"),
                  .score = fields.whole("score", kLargestExact, -kLargestExact),
                  .level = fields.whole("level"),
                  .lines = fields.whole("lines"),
                  .attack = fields.whole("attack"),
                  .over = fields.flag("over"),
                  .hold = fields.text("hold"),
                  .queue = fields.texts("queue"),
                  .events = fields.texts("events"),
                  .locked = fields.flag("locked")};
    if (report.board) {
        dropEmptyTopRows(*report.board);
    }
    if (const io::Json* piece = fields.find("piece")) {
        report.piece = readPiece(fields, *piece);
    }
    if (const io::Json* variables = fields.find("variables")) {
        report.variables = readVariables(fields, *variables);
    }
    return report;
}

void addReport(Report report, const Place& place, Log& log) {
    if (!log.empty() && report.frame <= log.back().frame) {
        throw InputError(place, fmt::format("frame {} follows frame {}; frames must rise",
                                            report.frame, log.back().frame));
    }
    log.push_back(std::move(report));
}

/// They are one to a line, or the items of one list.
template <class Read>
void forEachJsonObject(std::string_view text, const std::string& source, Read read) {
    if (trim(text).starts_with('[')) {
        int item = 0;
        for (const io::Json& json : io::parseJson(text, {source, 1, 1})) {
            read(json, Place{fmt::format("{}, item {}", source, ++item)});
        }
        return;
    }
    Place place{source, 0, 1};
    for (const std::string_view line : splitLines(text)) {
        ++place.line;
        if (trim(line) == "{") {
            throw InputError(place,
                             "write each JSON object on one line, or put them all in one list");
        }
        if (!trim(line).empty()) {
            read(io::parseJson(line, place), place);
        }
    }
}

/// The place of a fault inside a key's text is the case's own.
template <class Read>
auto readKey(const Fields& fields, const char* key, Read read) try {
    return read();
} catch (const InputError& error) {
    throw InputError(fields.place(),
                     fmt::format("in \"{}\", {}", key, error.diagnostics().front().message));
}

Case readCase(const Fields& fields, const blocks::Rules& rules, std::size_t number) {
    const std::vector<std::string> none;
    Case played{.name = fields.text("name").value_or(fmt::format("case {}", number)),
                .start = {blocks::Board(rules.spec.boardSize()), fields.text("queue").value_or("")},
                .seed = Seed{static_cast<std::uint64_t>(fields.whole("seed").value_or(0))}};
    if (const std::optional<Score> level = fields.whole("level", blocks::kMaxLevel)) {
        played.level = static_cast<int>(*level);
    }
    if (const std::optional<Score> lines = fields.whole("head_start", blocks::kMaxHeadStart)) {
        played.headStart = static_cast<int>(*lines);
    }
    if (const std::string held = fields.text("held").value_or(""); !held.empty()) {
        played.start.held = rules.findSymbol(held[0]);
        if (held.size() > 1 || played.start.held == blocks::PieceId::None) {
            fields.reject("held", "a piece's symbol");
        }
    }
    if (const std::vector<std::string> rows = fields.texts("board").value_or(none); !rows.empty()) {
        played.start.board = readKey(
            fields, "board", [&] { return blocks::readBoard(join(rows, "\n"), rules, {}); });
    }
    readKey(fields, "queue", [&] { return blocks::parsePattern(played.start.queue, rules, ""); });
    const std::string lines = join(fields.texts("inputs").value_or(none), "\n");
    played.inputs = framesOf(
        readKey(fields, "inputs", [&] { return io::readInputs<blocks::Input>(lines, {}); }));
    return played;
}

/// Each key holds until a change names it again, so every frame gets a report.
Log readChanges(const io::Json& changes, const Place& place, Frame last) {
    Log log;
    Report held;
    const auto repeatUpTo = [&](Frame frame) {
        while (!log.empty() && log.back().frame < frame && held.over != true) {
            held.frame = log.back().frame + 1;
            log.push_back(held);
        }
    };
    io::Json known = io::Json::object();
    for (const io::Json& change : changes) {
        repeatUpTo(reportIn(change, place, last).frame - 1);
        known["frame"] = change["frame"];
        forEachKey([&](const char* key, auto /*member*/) {
            if (change.contains(key)) {
                known[key] = change[key];
            }
        });
        held = reportIn(known, place, last);
        addReport(held, place, log);
    }
    repeatUpTo(last);
    return log;
}

Log readCaseLog(const Fields& fields, Frame last, States need) {
    const io::Json* changes = fields.find("changes");
    const io::Json* states = fields.find("states");
    const io::Json* given = changes != nullptr ? changes : states;
    if (given == nullptr && need == States::Optional) {
        return {};
    }
    if (given == nullptr || !given->is_array() || (changes != nullptr && states != nullptr)) {
        throw InputError(fields.place(),
                         R"(a case must have either a list of "states" or one of "changes")");
    }
    if (changes != nullptr) {
        return readChanges(*changes, fields.place(), last);
    }
    Log log;
    for (const io::Json& state : *states) {
        addReport(reportIn(state, fields.place(), last), fields.place(), log);
    }
    return log;
}

}  // namespace

void readReport(std::string_view line, const Place& place, Frame last, Log& log) {
    addReport(reportIn(io::parseJson(line, place), place, last), place, log);
}

Log readLog(std::string_view text, const std::string& source, Frame inputsLength) {
    Log log;
    forEachJsonObject(text, source, [&](const io::Json& json, const Place& place) {
        addReport(reportIn(json, place, inputsLength), place, log);
    });
    if (log.empty()) {
        throw InputError(
            {source}, "it holds no state; write one JSON object a line, each with its \"frame\"");
    }
    return log;
}

bool holdsCases(std::string_view text) {
    const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
    return has("\"inputs\"") && (has("\"changes\"") || has("\"states\""));
}

std::vector<Evidence> readCases(std::string_view text, const std::string& source,
                                const blocks::Rules& rules, States states) {
    std::vector<Evidence> cases;
    Frame frames = 0;
    forEachJsonObject(text, source, [&](const io::Json& json, const Place& place) {
        const Fields fields(json, place);
        Case played = readCase(fields, rules, cases.size() + 1);
        frames += std::max(played.length(), kFramesACase);
        if (frames > kMaxFramesInCases) {
            throw InputError(
                place,
                fmt::format("the cases may have {} frames in all, and each counts as at least {}",
                            kMaxFramesInCases, kFramesACase));
        }
        Log log = readCaseLog(fields, played.length(), states);
        cases.push_back({std::move(played), std::move(log)});
    });
    if (cases.empty()) {
        throw InputError({source}, "it holds no case; write one JSON object a line");
    }
    return cases;
}

}  // namespace minolab::conform
