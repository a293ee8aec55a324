#include "search/bots/outside/outside_bot.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "base/stopwatch.hpp"

namespace minolab::bots {
namespace {

using blocks::PieceId;
using Message = nlohmann::json;

constexpr Size kProtocolBoard{10, 40};
constexpr int kDeepestMessage = 32;
constexpr std::size_t kLongestQuote = 120;
/// A bot that thinks until it is asked may have nothing to say at first.
constexpr double kLeastThinking = 0.005;

/// The protocol's pieces facing north, from the cell that they rotate about.
struct ProtocolPiece {
    char letter;
    std::array<Point, 4> cells;
};
constexpr std::array<ProtocolPiece, 7> kProtocolPieces = {{
    {'I', {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}}},
    {'O', {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    {'T', {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}}},
    {'L', {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}},
    {'J', {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}}},
    {'S', {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}}},
    {'Z', {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}}},
}};
constexpr std::array<std::string_view, 4> kCompass = {"north", "east", "south", "west"};

const ProtocolPiece* protocolPiece(PieceId id) {
    const auto* found = std::ranges::find(kProtocolPieces, symbolOf(id), &ProtocolPiece::letter);
    return found == kProtocolPieces.end() ? nullptr : found;
}

/// Its box's place is that of the cells on the board.
blocks::Shape shapeAt(const ProtocolPiece& piece, std::ptrdiff_t quarterTurns, Point centre) {
    std::vector<Point> cells;
    for (Point cell : piece.cells) {
        for (int turn = 0; turn < quarterTurns; ++turn) {
            cell = {cell.y, -cell.x};
        }
        cells.push_back(centre + cell);
    }
    return blocks::Shape::of(cells);
}

const std::string& checked(const blocks::Rules& rules, const std::string& command) {
    const auto isUsual = [](const blocks::Piece& piece) {
        const ProtocolPiece* usual = protocolPiece(piece.id);
        return usual != nullptr && std::ranges::any_of(piece.body.shapes, [&](const auto& shape) {
                   return shape.sameCellsAs(shapeAt(*usual, 0, {}));
               });
    };
    const Size size = rules.spec.boardSize();
    if (size.width != kProtocolBoard.width || size.height > kProtocolBoard.height ||
        !std::ranges::all_of(rules.pieces, isUsual)) {
        throw InputError({command},
                         "the Tetris Bot Protocol knows only the tetrominoes I, O, T, L, J, S and "
                         "Z, on a board 10 wide and at most 40 high");
    }
    return command;
}

Message letterOf(PieceId id) {
    return id == PieceId::None ? Message() : Message(std::string(1, symbolOf(id)));
}

/// The active piece first.
blocks::Queue queueOf(const blocks::Rules& rules, const blocks::State& state) {
    blocks::Queue queue{state.piece->id};
    std::ranges::copy(previews(rules, state), std::back_inserter(queue));
    return queue;
}

Message boardOf(const blocks::Board& board) {
    Message rows;
    for (int y = 0; y < kProtocolBoard.height; ++y) {
        for (int x = 0; x < kProtocolBoard.width; ++x) {
            const PieceId piece = board.at({x, y}).piece();
            const bool isGarbage = piece != PieceId::None && protocolPiece(piece) == nullptr;
            rows[y][x] = isGarbage ? Message("G") : letterOf(piece);
        }
    }
    return rows;
}

std::string excerptOf(const std::string& text) {
    return text.size() > kLongestQuote ? text.substr(0, kLongestQuote) + "…" : text;
}

bool holdsNothingDeep(int depth, Message::parse_event_t /*event*/, const Message& /*value*/) {
    return depth < kDeepestMessage;
}

}  // namespace

OutsideBot::OutsideBot(const blocks::Rules& rules, const std::string& command,
                       double thinkingSeconds, double patience)
    : rules_(&rules),
      finder_(rules),
      process_(checked(rules, command)),
      thinkingSeconds_(std::max(thinkingSeconds, kLeastThinking)),
      patience_(patience) {
    await("info");
    process_.send(R"({"type":"rules"})");
    await("ready");
}

void OutsideBot::fail(const std::string& message) const {
    throw InputError({process_.command()}, message);
}

/// Messages of other types are passed over, as the protocol asks.
std::string OutsideBot::await(std::string_view type) {
    for (const Stopwatch waited; waited.seconds() < patience_;) {
        const std::string line = process_.receive(patience_);
        if (line.empty()) {
            continue;
        }
        const Message message = Message::parse(line, holdsNothingDeep, false);
        if (!message.is_object()) {
            fail(fmt::format("the bot wrote '{}', where the protocol has one JSON object a line",
                             excerptOf(line)));
        }
        if (message.value("type", Message()) == "error") {
            fail(
                fmt::format("the bot refused to play: {}",
                            excerptOf(message.value("reason", Message("no reason given")).dump())));
        }
        if (message.value("type", Message()) == type) {
            return message.dump();
        }
    }
    fail(fmt::format("the bot sent no '{}' message within {} s", type, patience_));
}

/// If one of its suggestions led here, tells the bot so, and it keeps what it has worked out.
bool OutsideBot::carryOn(const blocks::State& state) {
    const blocks::Queue queue = queueOf(*rules_, state);
    for (const Suggestion& suggestion : suggestions_) {
        const blocks::Placement& placement = suggestion.intent.placement;
        blocks::State expected = *asked_;
        const blocks::Queue before = queueOf(*rules_, expected);
        const std::size_t used = placement.hold && expected.held == PieceId::None ? 2 : 1;
        const std::span known = std::span(before).subspan(std::min(used, before.size()));
        search::Field field(expected.board);
        if (!place(*rules_, expected, placement) || expected.board.rows() != state.board.rows() ||
            expected.held != state.held || expected.events.has(blocks::Event::Garbage) ||
            known.size() > queue.size() || !std::equal(known.begin(), known.end(), queue.begin())) {
            continue;
        }
        // The bot knows plain clears only: a cascade or a script may have done more.
        const PieceId piece = expected.events.piece;
        field.place(finder_.plan(piece).forms[indexOf(placement.arrival.pose.orientation)].shape,
                    placement.arrival.pose.origin);
        field.clearFullRows();
        if (field != search::Field(state.board)) {
            return false;
        }
        process_.send(fmt::format(R"({{"type":"play","move":{}}})", suggestion.move));
        for (const PieceId dealt : std::span(queue).subspan(known.size())) {
            process_.send(Message{{"type", "new_piece"}, {"piece", letterOf(dealt)}}.dump());
        }
        return true;
    }
    return false;
}

void OutsideBot::start(const blocks::State& state) {
    if (asked_) {
        process_.send(R"({"type":"stop"})");
    }
    const blocks::Queue queue = queueOf(*rules_, state);
    Message message = {{"type", "start"},
                       {"hold", letterOf(state.held)},
                       {"combo", state.combo},
                       {"back_to_back", state.lastClearDifficult},
                       {"board", boardOf(state.board)}};
    for (const PieceId piece : queue) {
        message["queue"].push_back(letterOf(piece));
    }
    // Only at the start of a game is it plain to see what is left in the bag.
    Message bag = Message::array();
    for (const PieceId piece : rules_->weightedDeck) {
        if (std::ranges::count(queue, piece) == 0) {
            bag.push_back(letterOf(piece));
        }
    }
    const blocks::DealRules& deal = rules_->settings().deal;
    if (deal.method == blocks::DealMethod::Bag && deal.bagCopies == 1 && state.piecesLocked == 0 &&
        state.held == PieceId::None && bag.size() + queue.size() == kProtocolPieces.size()) {
        message["randomizer"] = {{"type", "seven_bag"}, {"bag_state", bag}};
    }
    process_.send(message.dump());
}

/// Nothing if the move needs a hold that the game refuses.
std::optional<Intent> OutsideBot::intentOf(const blocks::State& state,
                                           const std::string& move) const {
    const auto refuse = [&](std::string_view why) {
        fail(fmt::format("at piece {} the bot suggested an illegal move, {}: {}",
                         state.piecesLocked + 1, excerptOf(move), why));
    };
    const Message parsed = Message::parse(move);
    const Message location = parsed.is_object() ? parsed.value("location", Message()) : Message();
    const auto at = [&](const char* key) {
        return location.is_object() ? location.value(key, Message()) : Message();
    };
    const auto* const facing = std::ranges::find_if(
        kCompass, [&](std::string_view way) { return at("orientation") == way; });
    const auto isNear = [](const Message& n) { return n.is_number_integer() && n > -99 && n < 99; };
    if (facing == kCompass.end() || !isNear(at("x")) || !isNear(at("y"))) {
        refuse("its location must have a type, an orientation, and an x and a y on the board");
    }
    const blocks::Queue queue = queueOf(*rules_, state);
    const PieceId other = state.held == PieceId::None && queue.size() > 1 ? queue[1] : state.held;
    const bool hold = at("type") != letterOf(queue[0]);
    if (hold && (other == PieceId::None || at("type") != letterOf(other))) {
        refuse("that is neither the active piece nor the one that hold would bring");
    }
    if (hold && (state.holdUsed || !rules_->settings().deal.hold)) {
        return std::nullopt;
    }
    const PieceId piece = hold ? other : queue[0];
    const blocks::Shape wanted = shapeAt(*protocolPiece(piece), facing - kCompass.begin(),
                                         {at("x").get<int>(), at("y").get<int>()});
    std::vector<search::Landing> landings;
    finder_.find(search::Field(state.board), piece, spawnPose(*rules_, state, piece), {}, landings);
    std::erase_if(landings, [&](search::Landing landing) {
        return Point{landing.x, landing.y} != Point{wanted.left, wanted.bottom} ||
               !finder_.plan(piece).forms[landing.form].shape.sameCellsAs(wanted);
    });
    if (landings.empty()) {
        refuse("the piece cannot come to rest there under these rules");
    }
    // Bots differ over what a spin is, so one that is claimed is made if it can be, and no more.
    const bool claimsSpin = parsed.value("spin", Message("none")) != "none";
    const search::Landing landing = claimsSpin
                                        ? std::ranges::max(landings, {}, &search::Landing::spin)
                                        : std::ranges::min(landings, {}, &search::Landing::spin);
    return Intent{{finder_.arrivalOf(piece, landing), hold}, landing.spin};
}

void OutsideBot::readSuggestions(const blocks::State& state, const std::string& answer) {
    const Message moves = Message::parse(answer).value("moves", Message());
    if (!moves.is_array()) {
        fail("the bot's suggestion has no list of moves");
    }
    for (const Message& move : moves) {
        try {
            if (const std::optional<Intent> intent = intentOf(state, move.dump())) {
                suggestions_.push_back({*intent, move.dump()});
            }
        } catch (const InputError&) {
            // A fault in a second choice need never matter.
            if (suggestions_.empty()) {
                throw;
            }
        }
    }
    if (suggestions_.empty() && !moves.empty() && !rules_->settings().deal.hold) {
        fail(fmt::format("at piece {} the bot suggested an illegal move: these rules have no hold",
                         state.piecesLocked + 1));
    }
}

std::vector<Intent> OutsideBot::rank(const blocks::State& state) {
    if (!carryOn(state)) {
        start(state);
    }
    asked_ = state;
    suggestions_.clear();
    // A bot with no move to suggest for a whole second has given up, and its piece just drops.
    const Stopwatch waited;
    while (suggestions_.empty() && waited.seconds() < thinkingSeconds_ + 1) {
        std::this_thread::sleep_for(std::chrono::duration<double>(thinkingSeconds_));
        process_.send(R"({"type":"suggest"})");
        readSuggestions(state, await("suggestion"));
    }
    std::vector<Intent> intents(suggestions_.size());
    std::ranges::transform(suggestions_, intents.begin(), &Suggestion::intent);
    return intents;
}

}  // namespace minolab::bots
