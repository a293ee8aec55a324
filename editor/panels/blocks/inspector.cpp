#include "panels/blocks/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "blocks/collision.hpp"
#include "blocks/script/script.hpp"
#include "model/workspace.hpp"
#include "render/scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

void overlayCoordinates(FieldView& field) {
    const GridView& grid = field.grid;
    const int every = grid.cell >= em(0.9F) ? 1 : 5;
    for (int x = 0; x < grid.size.width; x += every) {
        const Box box = grid.boxOf(Point{x, 0});
        field.canvas.text({box.centre().x, box.bottom() + 3}, std::to_string(x), palette().dimText,
                          Font::Small, {0.5F, 0});
    }
    for (int y = 0; y < grid.size.height; y += every) {
        const Box box = grid.boxOf(Point{0, y});
        field.canvas.text({box.x - em(0.35F), box.centre().y}, std::to_string(y), palette().dimText,
                          Font::Small, {1, 0.5F});
    }
}

/// As the tutorials keep a board: 0 for empty, and otherwise the piece's place in the set.
void overlayNumbers(FieldView& field) {
    for (int y = 0; y < std::min(field.grid.size.height, field.state.board.height()); ++y) {
        for (int x = 0; x < field.grid.size.width; ++x) {
            const blocks::Cell cell = field.state.board.at({x, y});
            const std::size_t place = field.rules.has(cell.piece())
                                          ? field.rules.place(cell.piece())
                                          : field.rules.pieces.size();
            const Box box = field.grid.boxOf(Point{x, y});
            if (!cell.isEmpty()) {
                field.canvas.scene().fill(box, {palette().board, 0.55F});
            }
            field.canvas.textOfSize(
                box.centre(), cell.isEmpty() ? "0" : std::to_string(place + 1),
                cell.isEmpty() ? Paint{palette().dimText, 0.6F} : palette().text,
                field.grid.cell * 0.65F);
        }
    }
}

void overlayBoxAndPivot(FieldView& field, const blocks::ActivePiece& piece) {
    const Point origin = piece.pose.origin;
    const Size size = piece.body.box;
    const float cell = field.grid.cell;
    Scene& scene = field.canvas.scene();
    scene.outline(
        field.grid.boxOf(Rect::spanning(origin, origin + Point{size.width - 1, 1 - size.height})),
        palette().text, 1);
    const Pixel corner = field.grid.boxOf(origin).centre();
    const Box pivot{corner.x + cell * static_cast<float>(piece.body.pivot.halfColumns) / 2,
                    corner.y + cell * static_cast<float>(piece.body.pivot.halfRows) / 2};
    scene.disc(pivot.inset(-cell / 5), palette().board);
    scene.disc(pivot.inset(-cell / 8), palette().text);
}

/// Each test's number stands where it would move the pivot.
void overlayKicks(FieldView& field, const blocks::ActivePiece& piece, blocks::Turn turn) {
    const blocks::Kicks& tests = field.rules.kicks(piece.id, piece.pose.orientation, turn);
    const blocks::Shape& shape = piece.body.shape(turned(piece.pose.orientation, turn));
    for (std::size_t i = 0; i < tests.size(); ++i) {
        const Point origin = piece.pose.origin + tests[i].offset;
        const bool free =
            fits(field.state.board, field.rules.settings().board.ceiling, shape, origin);
        const Box box = field.grid.boxOf(origin + piece.body.pivot.cell());
        field.canvas.scene().disc(box.inset(field.grid.cell / 14), palette().board);
        field.canvas.scene().outline(box.inset(field.grid.cell / 14),
                                     free ? palette().good : palette().bad, 1.5F,
                                     box.width * 3 / 7);
        field.canvas.textOfSize(box.centre(), std::to_string(i + 1),
                                free ? palette().good : palette().bad, field.grid.cell * 0.7F);
        mark(fmt::format("Kick {} {}", i + 1, free ? "free" : "blocked"), box);
    }
}

void countGauge(const std::string& title, int count, int most, std::string_view unit) {
    fieldLabel(title);
    gauge(fmt::format("{} of {} {}", count, most, unit),
          static_cast<double>(count) / std::max(most, 1));
}

void drawTimers(const blocks::Rules& rules, const blocks::State& state) {
    const blocks::Settings& settings = rules.settingsAt(state.level);
    const blocks::DropRate rate = dropRateOf(rules, state);
    const double filled =
        static_cast<double>(state.dropTimer) / static_cast<double>(rate.threshold);
    fieldLabel("Drop timer");
    gauge(
        fmt::format("{}%, at {:.3g} G", state.dropTimer * 100 / rate.threshold, rate.rowsAFrame()),
        filled);
    if (settings.lock.when == blocks::LockWhen::AfterDelay) {
        countGauge("Lock delay", state.piece ? state.piece->lockTimer : 0, settings.lock.delay,
                   "frames");
        if (settings.lock.reset == blocks::LockReset::Move && settings.lock.resetLimit > 0) {
            countGauge("Lock resets", state.piece ? state.piece->lockResets : 0,
                       settings.lock.resetLimit, "used");
        }
    }
    const std::array sides = {"frames, left", "frames", "frames, right"};
    countGauge("DAS", std::min(state.repeat.charge, settings.repeat.delay), settings.repeat.delay,
               sides[state.repeat.direction + 1]);
    if (const int longest = settings.timing.entryDelay + settings.timing.clearDelay; longest > 0) {
        countGauge("Next piece in", state.delay.framesLeft,
                   std::max(longest, state.delay.framesLeft), "frames");
    }
    if (settings.garbage.interval > 0) {
        countGauge("Garbage", state.garbage.timer, settings.garbage.interval, "frames");
    }
}

void drawDealing(const blocks::Rules& rules, const blocks::State& state) {
    const auto row = [](const char* title, const char* help,
                        const std::vector<std::string>& names) {
        fieldLabel(title, help);
        ImGui::AlignTextToFramePadding();
        text(names.empty() ? "empty" : join(names, " "));
    };
    std::vector<std::string> coming;
    for (const blocks::PieceId piece : state.dealer.coming()) {
        if (piece != blocks::PieceId::None) {
            coming.push_back(rules.nameOf(piece));
        }
    }
    row("Queue", "The next pieces, also those that the player cannot see", coming);
    if (rules.settings().deal.method == blocks::DealMethod::Bag) {
        std::vector<std::string> bag;
        for (const blocks::PieceSpec& piece : rules.spec.pieces) {
            if (const int left = state.dealer.randomizer().leftInBag(piece.id); left > 0) {
                bag.push_back(left > 1 ? fmt::format("{}×{}", piece.name, left) : piece.name);
            }
        }
        row("Bag", "What is left in the bag, after that queue", bag);
    }
}

}  // namespace

void Inspector::addCommands(Commands& commands) {
    commands.push_back(switchCommand(Menu::View, "Coordinates", coordinates_));
    commands.back().startsGroup = true;
    commands.push_back(switchCommand(Menu::View, "Box and pivot", boxAndPivot_));
    commands.push_back(switchCommand(Menu::View, "Kick candidates", kicks_));
    commands.push_back(switchCommand(Menu::View, "Cells as numbers", numbers_));
}

void Inspector::drawOverlayChoices() {
    const float second = ImGui::GetContentRegionAvail().x / 2;
    checkbox("Coordinates", coordinates_, "x from the left, and y from the floor");
    ImGui::SameLine(second);
    checkbox("Box and pivot", boxAndPivot_, "The active piece's box, and what it rotates about");
    checkbox("Kick candidates", kicks_, "Where each test of a rotation would put the pivot");
    ImGui::SameLine(second);
    checkbox("Cells as numbers", numbers_, "0 is empty; the pieces count from 1, and grey is last");
    if (kicks_) {
        const std::vector<std::string> turns = {"Clockwise", "180°", "Anticlockwise"};
        fieldLabel("Candidates of");
        if (const auto picked = choice("Kick turn", turns[indexOf(kicksTurn_)], turns)) {
            kicksTurn_ = blocks::kTurns[*picked];
        }
    }
}

void Inspector::draw(Actions& actions) {
    drawPieceSetter(actions);
    drawTimers(*session_.stateRules(), session_.state());
    drawDealing(*session_.stateRules(), session_.state());
    for (const Fact& variable : blocks::scriptVariables(*session_.stateRules(), session_.state())) {
        fieldLabel(variable.label, "A variable of the script");
        label(variable.value);
    }
}

void Inspector::drawPieceSetter(Actions& actions) {
    const std::optional<blocks::ActivePiece>& piece = session_.state().piece;
    const RulesPtr<blocks::Game> rules = session_.stateRules();
    fieldLabel("Active piece", "While paused, change it here, or drag it on the playfield",
               em(4.5F));
    const std::vector<std::string> names = labelsOf(rules->spec.pieces, &blocks::PieceSpec::name);
    ImGui::BeginDisabled(!piece || session_.mode() != Mode::Paused);
    const auto kind = choice("Active kind", piece ? rules->nameOf(piece->id) : "none", names);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const std::string facing(1, piece ? symbolOf(piece->pose.orientation) : '0');
    const auto orientation = choice("Active orientation", facing, {"0", "R", "2", "L"});
    const Point origin = piece ? piece->pose.origin : Point{};
    fieldLabel("Position", "The top-left cell of its box: x from the left, and y from the floor");
    const auto coordinate = [](const char* name, int value, int limit) {
        label(name, palette().dimText);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(3.2F));
        const Range range{-static_cast<double>(limit), static_cast<double>(limit)};
        return static_cast<int>(
            numberBox(fmt::format("Piece {}", name), value, {name, range}).value_or(value));
    };
    const int x = coordinate("x", origin.x, blocks::kMaxBoardWidth);
    ImGui::SameLine();
    const Point moved{x, coordinate("y", origin.y, blocks::kMaxBoardHeight)};
    ImGui::EndDisabled();
    showRefusal();
    if (piece && (kind || orientation || moved != origin)) {
        const blocks::Pose pose{
            moved, orientation ? blocks::kOrientations[*orientation] : piece->pose.orientation};
        actions.changeGame<blocks::Game>(
            "Change the piece", blocks::SetPiece{kind ? rules->pieces[*kind].id : piece->id, pose});
    }
}

void Inspector::useOn(FieldView& field) {
    if (coordinates_) {
        overlayCoordinates(field);
    }
    if (numbers_) {
        overlayNumbers(field);
    }
    if (const auto& piece = field.state.piece) {
        if (boxAndPivot_) {
            overlayBoxAndPivot(field, *piece);
        }
        // The Kicks panel draws its own turn, which two sets of marks would confuse.
        if (kicks_ && !layout_.isShown(panel::kKicks)) {
            const auto tested = field.step != nullptr ? field.step->moment.turn : std::nullopt;
            overlayKicks(field, *piece, tested.value_or(kicksTurn_));
        }
    }
    dragPiece(field);
}

void Inspector::dragPiece(FieldView& field) {
    const std::optional<blocks::ActivePiece>& piece = session_.state().piece;
    if (!piece || session_.mode() != Mode::Paused || field.pointerTaken) {
        grip_.reset();
        return;
    }
    const Point offset = field.pointedCell() - piece->pose.origin;
    if (field.canvas.hovered() && !ImGui::IsAnyItemActive() && piece->shape().covers(offset)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        ui().pointerHint = "Drag to move the piece";
    }
    if (field.canvas.pressed() && piece->shape().covers(offset)) {
        grip_ = offset;
    }
    field.pointerTaken = grip_.has_value();
    if (!field.canvas.held()) {
        grip_.reset();
    } else if (grip_ && offset != *grip_) {
        const Point limit{blocks::kMaxBoardWidth, blocks::kMaxBoardHeight};
        const Point wanted = field.pointedCell() - *grip_;
        const Point origin{std::clamp(wanted.x, -limit.x, limit.x),
                           std::clamp(wanted.y, -limit.y, limit.y)};
        field.actions.changeGame<blocks::Game>(
            "Move the piece", blocks::SetPiece{piece->id, {origin, piece->pose.orientation}});
    }
}

}  // namespace minolab::editor
