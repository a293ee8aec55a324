#include "panels/blocks/placements_overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "panels/shared/job_button.hpp"
#include "render/scene.hpp"
#include "scene/blocks_scene.hpp"
#include "search/perft/perft.hpp"
#include "search/placements/placements.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

using Spot = PlacementsOverlay::Spot;

std::vector<Spot> findSpots(const blocks::Rules& rules, const blocks::State& state,
                            search::Hands hands, const Progress& progress) {
    const blocks::ActivePiece& piece = *state.piece;
    std::vector<blocks::Pose> poses;
    search::PlacementFinder(rules).find(search::Field(state.board), piece.id, piece.pose, poses);
    const std::vector<bool> inTime = search::reachableInTime(rules, state, poses, hands);
    std::vector<Spot> spots;
    for (std::size_t i = 0; i < poses.size() && !progress.cancelled(); ++i) {
        spots.push_back(
            {piece.body.shape(poses[i].orientation).cells(poses[i].origin),
             inTime[i] ? search::findPresses(rules, state, {poses[i]}, hands) : std::nullopt});
    }
    return spots;
}

/// Such as "Rotate right, Move left ×2, Hard drop (5 frames)".
std::string describePresses(const search::Presses& presses) {
    std::vector<std::pair<std::string_view, int>> runs;
    blocks::Buttons before;
    for (const blocks::Input input : presses) {
        for (const blocks::ButtonName& name : blocks::kButtons) {
            if (!input.buttons().without(before).has(name.button)) {
                continue;
            }
            if (runs.empty() || runs.back().first != name.label) {
                runs.emplace_back(name.label, 0);
            }
            ++runs.back().second;
        }
        before = input.buttons();
    }
    std::vector<std::string> words;
    words.reserve(runs.size());
    for (const auto& [label, count] : runs) {
        words.push_back(count == 1 ? std::string(label) : fmt::format("{} ×{}", label, count));
    }
    return fmt::format("{} ({})", join(words, ", "), counted(std::ssize(presses), "frame"));
}

Pixel centreOf(const GridView& grid, const Spot& spot) {
    Pixel sum;
    for (const Point cell : spot.cells) {
        sum.x += grid.boxOf(cell).centre().x;
        sum.y += grid.boxOf(cell).centre().y;
    }
    const auto cells = static_cast<float>(spot.cells.size());
    return {sum.x / cells, sum.y / cells};
}

/// Placements overlap, so each is a mark at its middle, over a tint of all that they cover.
void drawSpots(FieldView& field, const std::vector<Spot>& spots) {
    Scene& scene = field.canvas.scene();
    std::map<Point, bool> coveredInTime;
    for (const Spot& spot : spots) {
        for (const Point cell : spot.cells) {
            coveredInTime[cell] = coveredInTime[cell] || spot.presses;
        }
    }
    for (const auto& [cell, inTime] : coveredInTime) {
        scene.fill(field.grid.boxOf(cell), {inTime ? palette().good : palette().bad, 0.14F});
    }
    for (const Spot& spot : spots) {
        const Pixel centre = centreOf(field.grid, spot);
        const Box box = Box{centre.x, centre.y}.inset(-std::max(field.grid.cell / 8, 2.0F));
        if (spot.presses) {
            scene.disc(box, palette().good);
        } else {
            scene.cross(box.inset(-1), palette().bad, 1.5F);
        }
        mark(spot.presses ? "Placement in time" : "Placement ruled out", box);
    }
}

void drawPointedSpot(FieldView& field, const std::vector<Spot>& spots) {
    const Pixel pointer = field.canvas.pointer();
    const auto distance = [&](const Spot& spot) {
        const Pixel centre = centreOf(field.grid, spot);
        return std::hypot(centre.x - pointer.x, centre.y - pointer.y);
    };
    const auto spot = std::ranges::min_element(spots, {}, distance);
    if (!field.canvas.hovered() || spot == spots.end() || distance(*spot) > field.grid.cell / 2) {
        return;
    }
    drawSilhouette(field.canvas.scene(), field.grid, spot->cells,
                   spot->presses ? palette().good : palette().bad);
    tooltip(spot->presses ? describePresses(*spot->presses)
                          : "Ruled out: the piece falls or locks before it can get here");
}

}  // namespace

void PlacementsOverlay::addCommands(Commands& commands) {
    commands.push_back(switchCommand(Menu::View, "Reachable placements", shown_));
}

void PlacementsOverlay::draw(Actions& actions) {
    checkbox("Reachable placements", shown_,
             "A dot where the piece can rest, or a cross if gravity, auto-repeat or the lock delay "
             "rule that out. Point at one for its buttons.");
    if (shown_) {
        numberRow("Frames a tap", hands_.tapFrames, {2, 60},
                  "The fewest frames between two presses of one button: 6 is ten taps a second");
    }
    if (shown_ && describes(session_.state())) {
        const auto late =
            std::ranges::count_if(survey_.spots, [](const Spot& spot) { return !spot.presses; });
        text(fmt::format("{}; the timing rules out {}.",
                         counted(std::ssize(survey_.spots), "placement"), late));
    }
    drawPathCount(actions);
}

void PlacementsOverlay::drawPathCount(Actions& actions) {
    numberRow("Pieces ahead", depth_, {1, blocks::kMaxPreviews + 1},
              "How many pieces to count the ways for, the active one first");
    const blocks::State& state = session_.state();
    const RulesPtr<blocks::Game>& rules = session_.stateRules();
    if (jobButton("Count the ways",
                  "Every way to place them from their spawn, with no hold (perft)", counting_,
                  {.enabled = state.piece && rules->has(state.piece->id)})) {
        blocks::Queue queue{state.piece->id};
        for (const blocks::PieceId piece : state.dealer.coming().first(depth_ - 1)) {
            if (rules->has(piece)) {
                queue.push_back(piece);
            }
        }
        actions.add([this, rules, board = state.board, queue](Jobs& jobs) {
            counting_ = jobs.start(
                "Counting the ways",
                [rules, board, queue](Progress& progress) {
                    return fmt::format("{} ways to place {}",
                                       search::perft(*rules, board, queue, progress),
                                       toText(queue));
                },
                [this](std::string paths) { paths_ = std::move(paths); });
        });
    }
    if (!paths_.empty()) {
        text(paths_);
    }
}

void PlacementsOverlay::useOn(FieldView& field) {
    if (!shown_) {
        return;
    }

    if (describes(field.state)) {
        drawSpots(field, survey_.spots);
        drawPointedSpot(field, survey_.spots);
    }
}

bool PlacementsOverlay::describes(const blocks::State& state) const {
    return state.piece && survey_.state.piece && state.piece->id == survey_.state.piece->id &&
           state.board == survey_.state.board;
}

void PlacementsOverlay::update(Jobs& jobs) {
    const blocks::State& state = session_.state();
    const RulesPtr<blocks::Game>& rules = session_.stateRules();
    if (!shown_ || surveying_.running() ||
        (survey_.rules == rules && survey_.tapFrames == hands_.tapFrames &&
         survey_.state == state)) {
        return;
    }
    Survey wanted{rules, state, hands_.tapFrames};
    // After a live edit the active piece may have a shape that the rules no longer know.
    if (state.isOver() || !state.piece || !rules->has(state.piece->id) ||
        state.piece->body != rules->piece(state.piece->id).body) {
        survey_ = std::move(wanted);
        return;
    }
    surveying_ = jobs.start(
        "",
        [wanted](Progress& progress) mutable {
            wanted.spots = findSpots(*wanted.rules, wanted.state, {wanted.tapFrames}, progress);
            return wanted;
        },
        [this](Survey survey) { survey_ = std::move(survey); });
}

}  // namespace minolab::editor
