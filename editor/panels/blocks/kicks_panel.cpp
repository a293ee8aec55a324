#include "panels/blocks/kicks_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "blocks/piece_design.hpp"
#include "model/workspace.hpp"
#include "panels/blocks/collision_layer.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr std::array kTurnArrows = {"↻", "180°", "↺"};

const blocks::TurnKicks& turnsOf(const blocks::Spec& spec, const blocks::PieceSpec& piece) {
    static const blocks::TurnKicks inPlace;
    const auto table = std::ranges::find(spec.kickTables, piece.kicks, &blocks::KickTable::name);
    return table == spec.kickTables.end() ? inPlace : table->turns;
}

void giveNewTable(blocks::Spec& spec, blocks::PieceSpec& piece, blocks::TurnKicks turns) {
    piece.kicks = freeKickTableName(spec, {symbolOf(piece.id)});
    spec.kickTables.push_back({piece.kicks, std::move(turns)});
}

std::string usersOf(const blocks::Spec& spec, const std::string& table) {
    std::string symbols;
    for (const blocks::PieceSpec& piece : spec.pieces) {
        if (piece.kicks == table) {
            symbols += {' ', symbolOf(piece.id)};
        }
    }
    return symbols;
}

bool triesTurn(const TraceStep<blocks::Moment>& step) {
    return step.moment.turn.has_value();
}

}  // namespace

const std::optional<KicksPanel::Situation>& KicksPanel::recordedTurn() {
    const bool follows = followsGame_ && session_.mode() == Mode::Paused;
    const std::optional<Position> now = follows ? std::optional(session_.position()) : std::nullopt;
    if (std::exchange(searched_, now) != now) {
        recorded_ = follows ? findRecordedTurn() : std::nullopt;
    }
    return recorded_;
}

std::optional<KicksPanel::Situation> KicksPanel::findRecordedTurn() const {
    // The frame at the cursor, or else the next, for someone who has stepped back from it.
    const Timeline<blocks::Game>& timeline = session_.timeline();
    const bool wasSetUp = std::ranges::any_of(timeline.recording().edits, [&](const auto& edit) {
        return edit.frame == timeline.frame() && edit.rules() == nullptr;
    });
    const auto turnIn = [](const Trace<blocks::Moment>& trace, Frame frame) {
        const auto step = std::ranges::find_if(trace, triesTurn);
        return step == trace.end()
                   ? std::nullopt
                   : std::optional(Situation{step->moment.state, *step->moment.turn, frame});
    };
    // A piece that was dragged, or a cell painted, after this frame's turn makes a new situation.
    const std::optional<Situation> here =
        wasSetUp ? std::nullopt : turnIn(debugger_.trace(), timeline.frame());
    return here ? here : turnIn(timeline.trace(timeline.frame() + 1), timeline.frame() + 1);
}

std::optional<KicksPanel::Situation> KicksPanel::situation() {
    const blocks::Rules& rules = *session_.rules();
    Situation now = recordedTurn().value_or(Situation{session_.state(), turn_});
    std::optional<blocks::ActivePiece>& active = now.state.piece;
    if (followsGame_ && active && rules.has(active->id)) {
        picker_.pick(active->id);
        from_ = active->pose.orientation;
        turn_ = now.turn;
    }
    const blocks::PieceId id = picker_.piece().id;
    if (!active || !rules.has(id)) {
        return std::nullopt;
    }
    apply(rules, now.state, blocks::SetPiece{id, {active->pose.origin, from_}});
    return now;
}

void KicksPanel::draw(Actions& actions) {
    followsGame_ = !picker_.draw() && followsGame_;
    drawTurnChoice();
    const std::optional<Situation> now = situation();
    drawTests(now, actions);
    drawCopying(actions);
    ImGui::Separator();
    drawTable(actions);
}

void KicksPanel::drawTurnChoice() {
    constexpr std::array kStates = {"the spawn orientation", "one turn clockwise from spawn",
                                    "two turns from spawn", "one turn anticlockwise from spawn"};
    const auto emphasisIf = [](bool on) { return on ? Emphasis::Primary : Emphasis::Plain; };
    label("From");
    for (const blocks::Orientation from : blocks::kOrientations) {
        const std::string symbol(1, symbolOf(from));
        ImGui::SameLine(0, from == blocks::Orientation::Spawn ? -1 : 1);
        if (button(symbol, fmt::format("From {}", kStates.at(indexOf(from))),
                   {.emphasis = emphasisIf(from == from_),
                    .width = em(1.6F),
                    .name = "From " + symbol})) {
            followsGame_ = followsGame_ && from == from_;
            from_ = from;
        }
    }
    for (const blocks::Turn turn : blocks::kTurns) {
        const std::string name = capitalised(describe(turn));
        ImGui::SameLine(0, turn == blocks::Turn::Clockwise ? -1 : 1);
        if (button(kTurnArrows.at(indexOf(turn)), name,
                   {.emphasis = emphasisIf(turn == turn_), .name = name})) {
            followsGame_ = followsGame_ && (turn == turn_ || !recordedTurn());
            turn_ = turn;
        }
    }
    sameLineIfFits("Follow it");
    checkbox("Follow", followsGame_,
             "Show the falling piece, and the rotation that it makes in the frame at the cursor");
}

void KicksPanel::drawTests(const std::optional<Situation>& now, Actions& actions) {
    const blocks::Spec& spec = session_.document().spec;
    const blocks::PieceSpec& piece = picker_.piece();
    heading(fmt::format("{} rotating {}→{}{}", piece.name, symbolOf(from_),
                        symbolOf(turned(from_, turn_)),
                        now && now->frame ? fmt::format(", in frame {}", *now->frame) : ""));
    const blocks::TurnTrial trial =
        now ? trialOfTurn(*session_.rules(), now->state, turn_) : blocks::TurnTrial{};
    const bool withSpins = piece.spins && spec.settings.turn.spins == blocks::SpinRule::Corners;
    if (const auto edited = editor_.draw(turnsOf(spec, piece).of(from_, turn_), trial, withSpins)) {
        editTurns(actions, "Kicks of " + turnKey(from_, turn_),
                  [edited, from = from_, turn = turn_](blocks::TurnKicks& turns) {
                      turns.of(from, turn) = *edited;
                  });
    }
    if (now) {
        drawVerdict(*now, trial);
    } else {
        dimText("There is no piece on the board to try this rotation with.");
    }
    if (!session_.rules()->allows(turn_)) {
        text(fmt::format("The rules switch the {} off.", describe(turn_)), palette().warning);
    }
    dimText("Click an offset to add a test; the first that fits wins.");
}

void KicksPanel::drawVerdict(const Situation& now, const blocks::TurnTrial& trial) {
    const blocks::ActivePiece& piece = *now.state.piece;
    if (const blocks::TurnTest* taken = trial.taken()) {
        text(fmt::format("The rotation succeeds by test {}, offset {}.",
                         taken - trial.tests.data() + 1,
                         blocks::offsetText(taken->pose.origin - piece.pose.origin)),
             palette().good);
    } else {
        text(trial.verdict + ".", palette().bad);
    }
    if (!fits(now.state.board, session_.rules()->settings().board.ceiling, piece.shape(),
              piece.pose.origin)) {
        dimText("The piece does not fit where this rotation starts.");
    }
    if (now.frame && session_.timeline().at(*now.frame - 1).rules->spec.kickTables !=
                         session_.rules()->spec.kickTables) {
        dimText("The recorded rotation had earlier kicks. Any edit plays it again with these.");
    }
}

void KicksPanel::drawCopying(Actions& actions) {
    const blocks::Orientation from = from_;
    const blocks::Turn turn = turn_;
    const std::string opposite = fmt::format("{}→{}", symbolOf(mirrored(from)),
                                             symbolOf(turned(mirrored(from), mirrored(turn))));
    const float width = shareOfLine(2);
    if (button("Mirror to " + opposite,
               "Give the mirror image of this rotation these tests, left for right",
               {.enabled = mirrored(from) != from || mirrored(turn) != turn,
                .width = width,
                .name = "Mirror kicks"})) {
        editTurns(actions, "Mirror kicks", [=](blocks::TurnKicks& turns) {
            turns.of(mirrored(from), mirrored(turn)) = mirrored(turns.of(from, turn));
        });
    }
    ImGui::SameLine();
    if (button(fmt::format("Copy to every {}", kTurnArrows.at(indexOf(turn))),
               fmt::format("Give every {} these tests", describe(turn)), {.width = width})) {
        editTurns(actions, "Copy kicks", [=](blocks::TurnKicks& turns) {
            for (const blocks::Orientation other : blocks::kOrientations) {
                turns.of(other, turn) = blocks::Kicks(turns.of(from, turn));
            }
        });
    }
}

void KicksPanel::drawTable(Actions& actions) {
    const blocks::Spec& spec = session_.document().spec;
    const blocks::PieceSpec& piece = picker_.piece();
    const std::size_t count = spec.kickTables.size();
    std::vector<std::string> options = labelsOf(spec.kickTables, &blocks::KickTable::name);
    options.insert(options.end(), {"None: in place only", "New: a copy for this piece",
                                   "New: sideways, down and up"});
    fieldLabel("Kick table", "Pieces may share a table. An edit above changes it for all of them.");
    if (const auto picked =
            choice("Kick table", piece.kicks.empty() ? options[count] : piece.kicks, options)) {
        edit(actions, "Choose a kick table", [=](blocks::Spec& edited, blocks::PieceSpec& user) {
            if (*picked <= count) {
                user.kicks = *picked < count ? options[*picked] : "";
            } else {
                giveNewTable(edited, user,
                             *picked == count + 1 ? turnsOf(edited, user) : blocks::nearbyKicks(2));
            }
        });
    }
    if (!piece.kicks.empty()) {
        drawTableName(actions);
        fieldLabel("Used by");
        text(trim(usersOf(spec, piece.kicks)));
    }
    bool centreRule = piece.centreColumnRule;
    if (checkbox("Centre-column rule", centreRule,
                 "As in the arcade: when this piece is three wide, it does not kick if the first "
                 "blocked cell, in reading order, is in its middle column")) {
        edit(actions, "Centre-column rule", [=](blocks::Spec&, blocks::PieceSpec& edited) {
            edited.centreColumnRule = centreRule;
        });
    }
}

void KicksPanel::drawTableName(Actions& actions) {
    const std::string name = picker_.piece().kicks;
    const auto passUsersTo = [name](blocks::Spec& spec, const std::string& other) {
        for (blocks::PieceSpec& piece : spec.pieces) {
            piece.kicks = piece.kicks == name ? other : piece.kicks;
        }
        return std::ranges::find(spec.kickTables, name, &blocks::KickTable::name);
    };
    fieldLabel("Its name", {}, ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
    if (const auto typed = textField("Kick table name", name, Commit::WhenDone)) {
        if (typed->empty() || freeKickTableName(session_.document().spec, *typed) != *typed) {
            refuse("Kick table name", "A kick table needs a name that no other has.");
        } else {
            edit(actions, "Rename a kick table", [=](blocks::Spec& spec, blocks::PieceSpec&) {
                passUsersTo(spec, *typed)->name = *typed;
            });
        }
    }
    ImGui::SameLine();
    if (iconButton(Icon::Remove, "Remove kick table",
                   "Remove this table. Its pieces then rotate in place only.")) {
        edit(actions, "Remove a kick table", [=](blocks::Spec& spec, blocks::PieceSpec&) {
            spec.kickTables.erase(passUsersTo(spec, ""));
        });
    }
    showRefusal();
}

void KicksPanel::edit(Actions& actions, const std::string& label,
                      const std::function<void(blocks::Spec&, blocks::PieceSpec&)>& change) {
    const std::optional<Frame> turnFrame = recordedTurn() ? recordedTurn()->frame : std::nullopt;
    actions.add([label, change, turnFrame, id = picker_.piece().id](BlocksSession& session) {
        const Frame cursor = session.timeline().frame();
        if (turnFrame) {
            // Under the same label, so that one undo takes back both the kicks and the turn.
            session.rememberGame(label);
        }
        // An edit is felt from the frame after the cursor.
        session.seek(turnFrame ? *turnFrame - 1 : cursor);
        session.edit(label, [&](io::BlocksDocument& document) {
            change(document.spec,
                   *std::ranges::find(document.spec.pieces, id, &blocks::PieceSpec::id));
        });
        session.seek(cursor);
    });
}

void KicksPanel::editTurns(Actions& actions, const std::string& label,
                           const std::function<void(blocks::TurnKicks&)>& change) {
    edit(actions, label, [=](blocks::Spec& spec, blocks::PieceSpec& piece) {
        if (piece.kicks.empty()) {
            giveNewTable(spec, piece, {});
        }
        change(std::ranges::find(spec.kickTables, piece.kicks, &blocks::KickTable::name)->turns);
    });
}

void KicksPanel::drawTrial(FieldView& field) {
    const std::optional<Situation> now = situation();
    if (!now) {
        return;
    }
    const blocks::ActivePiece& piece = *now->state.piece;
    const blocks::TurnTrial trial = trialOfTurn(*session_.rules(), now->state, turn_);
    const blocks::TurnTest* shown = trial.taken();
    if (const std::optional<std::size_t> pointed = editor_.pointed();
        pointed && *pointed < trial.tests.size()) {
        shown = &trial.tests[*pointed];
    } else if (shown == nullptr && !trial.tests.empty()) {
        shown = &trial.tests.front();
    }
    if ((editor_.pointed() || !followsGame_) && debugger_.chosenStep()) {
        field.actions.add([](BlocksDebugger& debugger) { debugger.chooseStep(std::nullopt); });
    }
    // A step that is chosen in the debugger has its own picture.
    if (field.step != nullptr || shown == nullptr) {
        return;
    }
    if (!field.state.piece || field.state.piece->cells() != piece.cells()) {
        drawSilhouette(field.canvas.scene(), field.grid, piece.cells(), palette().dimText);
    }
    const TraceStep<blocks::Moment> step{shown->hits.empty() ? StepKind::Passed : StepKind::Failed,
                                         "",
                                         {now->state, shown->pose, shown->hits}};
    FieldView withStep{field.canvas, field.actions, field.grid, field.rules, field.state, &step};
    drawCollision(withStep);
}

void KicksPanel::drawLink(Actions& actions) {
    const bool hasTurn =
        session_.mode() == Mode::Paused && std::ranges::any_of(debugger_.trace(), triesTurn);
    if (button("Edit the kicks of this rotation",
               hasTurn ? "The rotation is played again after each change"
                       : "For a frame in which the piece tries to rotate",
               {.enabled = hasTurn, .width = kFullWidth})) {
        followsGame_ = true;
        actions.add([](BlocksDebugger& debugger) { debugger.chooseStep(std::nullopt); });
        actions.show(panel::kKicks);
    }
}

}  // namespace minolab::editor
