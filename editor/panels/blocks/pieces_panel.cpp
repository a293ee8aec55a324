#include "panels/blocks/pieces_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include "base/painting.hpp"
#include "base/text.hpp"
#include "blocks/piece_design.hpp"
#include "blocks/polyominoes.hpp"
#include "model/workspace.hpp"
#include "render/scene.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// Empty unless the weights alone decide it.
std::string shareOfDeal(const blocks::Spec& spec, const blocks::PieceSpec& piece) {
    const blocks::DealMethod method = spec.settings.deal.method;
    int total = 0;
    for (const blocks::PieceSpec& each : spec.pieces) {
        total += each.weight;
    }
    const bool exact = method == blocks::DealMethod::Weighted || method == blocks::DealMethod::Bag;
    return exact && total > 0 ? fmt::format("{:.0f}%", 100.0 * piece.weight / total) : "";
}

std::string faultInSymbol(const blocks::Spec& spec, const std::string& symbol) {
    if (symbol.size() != 1 || blocks::kPieceSymbols.find(symbol[0]) == std::string_view::npos) {
        return "it must be one letter other than X, or one of $%&+-/:<=>?@{}~";
    }
    const bool taken =
        std::ranges::count(spec.pieces, blocks::pieceId(symbol[0]), &blocks::PieceSpec::id) > 0;
    return taken ? "another piece has it" : "";
}

}  // namespace

void PiecesPanel::draw(Actions& actions) {
    picker_.draw();
    drawButtons(actions);
    const IdScope id(indexOf(picker_.piece().id));
    shape_.draw(actions);
    drawIdentity(actions);
    drawColour(actions);
    drawBehaviour(actions);
    drawRemarks();
}

void PiecesPanel::drawButtons(Actions& actions) {
    const blocks::Spec& spec = session_.document().spec;
    const blocks::PieceSpec& piece = picker_.piece();
    if (button("Add", "A new piece, to draw on the grid")) {
        add(actions, "Add a piece", newPiece(spec, blocks::parseDrawing(".../.#./...").value()));
    }
    sameLineIfFits("Duplicate");
    if (button("Duplicate", "A copy of this piece, with its own symbol and colour")) {
        add(actions, "Duplicate a piece", duplicated(spec, piece));
    }
    sameLineIfFits("Mirror");
    if (button("Mirror", "Flip this piece left to right")) {
        picker_.edit(actions, "Mirror",
                     [](blocks::PieceSpec& edited) { edited = mirrored(edited); });
    }
    sameLineIfFits("Remove");
    const bool hasOthers = spec.pieces.size() > 1;
    if (button("Remove",
               hasOthers ? "Its locked cells keep their colour in this game"
                         : "A game needs at least one piece",
               {.enabled = hasOthers})) {
        const auto place = &piece - spec.pieces.data();
        picker_.pick(spec.pieces[place == 0 ? 1 : place - 1].id);
        actions.edit<blocks::Game>(
            fmt::format("Remove piece {}", piece.name), [place](io::BlocksDocument& document) {
                document.spec.pieces.erase(document.spec.pieces.begin() + place);
            });
    }
    sameLineIfFits("Generate ▼");
    drawGenerator(actions);
}

void PiecesPanel::drawGenerator(Actions& actions) {
    // The first half adds to the pieces, and the second replaces them.
    static const std::vector<std::string> kOffers = [] {
        const std::array sets{"the monomino",      "the domino",         "both trominoes",
                              "all 7 tetrominoes", "all 18 pentominoes", "all 60 hexominoes"};
        std::vector<std::string> offers;
        for (const std::string verb : {"Add ", "Replace with "}) {
            for (const char* set : sets) {
                offers.push_back(verb + set);
            }
        }
        return offers;
    }();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const std::optional<std::size_t> picked = choice("Generate", "Generate", kOffers);
    if (!picked) {
        return;
    }
    const int cells = static_cast<int>(*picked) % blocks::kMaxPolyominoCells + 1;
    blocks::Spec spec = session_.document().spec;
    const bool replaces = *picked >= blocks::kMaxPolyominoCells;
    if (replaces) {
        spec.pieces.clear();
    }
    const std::size_t before = spec.pieces.size();
    spec = withPolyominoes(std::move(spec), cells);
    for (std::size_t i = 0; replaces && i < spec.pieces.size(); ++i) {
        spec.pieces[i].kicks = picker_.piece().kicks;
    }
    const std::size_t added = spec.pieces.size() - before;
    const std::size_t left = missingPolyominoes(spec, cells).size();
    if (left > 0) {
        actions.say(fmt::format("Added {}; the other {} would pass the limit of {}",
                                counted(static_cast<int>(added), "piece"), left,
                                blocks::kMaxPieces));
    } else {
        actions.say(added == 0 ? "The game has all those shapes already"
                               : "Added " + counted(static_cast<int>(added), "piece"));
    }
    if (added > 0) {
        picker_.pick(spec.pieces[before].id);
        actions.edit<blocks::Game>("Generate pieces",
                                   [=](io::BlocksDocument& document) { document.spec = spec; });
    }
}

void PiecesPanel::add(Actions& actions, const std::string& label,
                      const std::optional<blocks::PieceSpec>& piece) {
    if (!piece) {
        actions.say(fmt::format("A game has at most {} pieces", blocks::kMaxPieces));
        return;
    }
    picker_.pick(piece->id);
    actions.edit<blocks::Game>(
        label, [=](io::BlocksDocument& document) { document.spec.pieces.push_back(*piece); });
}

void PiecesPanel::drawIdentity(Actions& actions) {
    const blocks::PieceSpec& piece = picker_.piece();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    fieldLabel("Name, symbol", "The symbol stands for the piece in queues and typed boards.",
               em(2) + gap);
    if (const auto name = textField("Piece name", piece.name, Commit::WhenDone)) {
        picker_.edit(actions, "Name", [=](blocks::PieceSpec& edited) { edited.name = *name; });
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(2));
    if (const auto symbol = textField("Piece symbol", {symbolOf(piece.id)}, Commit::WhenDone)) {
        if (const std::string fault = faultInSymbol(session_.document().spec, *symbol);
            !fault.empty()) {
            refuse("Piece symbol", fmt::format("The symbol cannot be “{}”; {}.", *symbol, fault));
        } else {
            const blocks::PieceId id = blocks::pieceId(symbol->front());
            actions.edit<blocks::Game>("Change a piece's symbol",
                                       [old = piece.id, id](io::BlocksDocument& document) {
                                           changeSymbol(document.spec, document.start, old, id);
                                       });
            picker_.pick(id);
        }
    }
    showRefusal();
}

void PiecesPanel::drawColour(Actions& actions) {
    const Colour colour = picker_.piece().colour;
    std::optional<Colour> wanted;
    fieldLabel("Colour");
    if (ImGui::ColorButton("##swatch", toVec4(colour),
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                           {em(4), 0})) {
        ImGui::OpenPopup("Colour picker");
    }
    mark("Piece colour");
    tooltip("Pick a colour");
    if (ImGui::BeginPopup("Colour picker")) {
        const ImVec4 shown = toVec4(colour);
        std::array channels{shown.x, shown.y, shown.z};
        ImGui::SetNextItemWidth(em(12));
        if (ImGui::ColorPicker3("##picker", channels.data(),
                                ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview)) {
            const auto byte = [](float unit) {
                return static_cast<std::uint8_t>(std::lround(unit * 255));
            };
            wanted = Colour{byte(channels[0]), byte(channels[1]), byte(channels[2])};
        }
        mark("Colour picker");
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (const auto typed = textField("Piece colour value", toText(colour), Commit::WhenDone)) {
        wanted = parseColour(trim(*typed));
        if (!wanted) {
            refuse("Piece colour value",
                   fmt::format("The colour cannot be “{}”; it must be such as #ff8800.", *typed));
        }
    }
    showRefusal();
    if (wanted) {
        picker_.edit(actions, "Colour", [=](blocks::PieceSpec& piece) { piece.colour = *wanted; });
    }
}

void PiecesPanel::drawBehaviour(Actions& actions) {
    constexpr Range kOffsets{-blocks::kMaxSpawnOffset, blocks::kMaxSpawnOffset, Unit::Cells};
    blocks::PieceSpec piece = picker_.piece();
    const auto commitIf = [&](bool changed, std::string_view what) {
        if (changed) {
            picker_.edit(actions, what, [=](blocks::PieceSpec& edited) { edited = piece; });
        }
    };
    fieldLabel("Weight",
               "How often it is dealt, against the others; or its copies in a bag. 0 is never.");
    const auto weight = numberField("Weight", piece.weight,
                                    {"The weight",
                                     {0, blocks::kMaxWeight},
                                     true,
                                     shareOfDeal(session_.document().spec, piece)});
    showRefusal();
    piece.weight = static_cast<int>(weight.value_or(piece.weight));
    commitIf(weight.has_value(), "Weight");

    constexpr std::string_view kSpawnHelp =
        "From the place that the spawn rules give. You can also drag its outline on the playfield.";
    commitIf(numberRow("Spawn right", piece.spawnOffset.x, kOffsets, kSpawnHelp), "Spawn");
    commitIf(numberRow("Spawn up", piece.spawnOffset.y, kOffsets, kSpawnHelp), "Spawn");
    commitIf(checkbox("Scores spins", piece.spins, "Whether the rule for spins judges this piece"),
             "Spins");

    const blocks::State& state = session_.state();
    const bool differs = state.piece && !state.isOver() && state.piece->id != piece.id &&
                         session_.stateRules()->has(piece.id) && !session_.isEditingStart();
    sameLineIfFits("Play it now");
    if (button("Play it now", "Swap the falling piece for this one, in this game only",
               {.enabled = differs})) {
        actions.changeGame<blocks::Game>(
            "Swap the falling piece",
            blocks::SetPiece{piece.id, spawnPose(*session_.stateRules(), state, piece.id)});
    }
}

void PiecesPanel::drawRemarks() {
    const blocks::PieceSpec& piece = picker_.piece();
    const blocks::Settings& settings = session_.document().spec.settings;
    const std::optional<blocks::ActivePiece>& active = session_.state().piece;
    if (active && active->id == piece.id && isDrawn(piece) &&
        active->body.shapes != shapesOf(piece)) {
        dimText("The falling piece keeps its shape; the next one has the new.");
    }
    if (!isConnected(piece.drawings[0])) {
        dimText("Its cells do not all touch. That is allowed.");
    }
    if (piece.weight > 1 && settings.deal.method == blocks::DealMethod::Uniform) {
        dimText("The uniform randomizer ignores weights.");
    }
    if (settings.deal.method == blocks::DealMethod::Sequence && !settings.deal.sequence.empty() &&
        settings.deal.sequence.find(symbolOf(piece.id)) == std::string::npos) {
        dimText("The fixed sequence never deals it.");
    }
    if (piece.spins && settings.turn.spins == blocks::SpinRule::Off) {
        dimText("Spins are off, under Rotation in the Rules panel.");
    }
}

void PiecesPanel::drawSpawn(FieldView& field) {
    const blocks::PieceSpec& piece = picker_.piece();
    const RulesPtr<blocks::Game> rules = session_.rules();
    if (!rules->has(piece.id)) {
        return;
    }
    const Point origin = spawnPose(*rules, field.state, piece.id).origin;
    const blocks::Shape& shape = rules->piece(piece.id).body.shapes[0];
    const bool free = fits(field.state.board, rules->settings().board.ceiling, shape, origin);
    const Colour colour = free ? palette().text : palette().bad;
    drawSilhouette(field.canvas.scene(), field.grid, shape.cells(origin), colour);
    const Box lowest = field.grid.boxOf(
        movedBy({shape.left, shape.bottom, shape.left + shape.width - 1, shape.bottom}, origin));
    field.canvas.text({lowest.centre().x, lowest.bottom() + em(0.1F)},
                      fmt::format("{} {}", piece.name, free ? "spawns here" : "is blocked here"),
                      colour, Font::Small, {0.5F, 0});

    const Point grip = field.pointedCell() - origin;
    if (!field.pointerTaken && field.canvas.hovered() && shape.covers(grip)) {
        ui().pointerHint = fmt::format("Drag to move where {} spawns", piece.name);
        spawnGrip_ = field.canvas.pressed() ? grip : spawnGrip_;
    }
    if (spawnGrip_ && !field.canvas.held()) {
        spawnGrip_.reset();
    }
    if (!spawnGrip_) {
        return;
    }
    field.pointerTaken = true;
    // Within the shown rows, so that the playfield never rescales under the pointer.
    const Point wanted = field.pointedCell() - *spawnGrip_;
    const Point target{
        keptOnBoard(wanted.x, shape, field.grid.size.width),
        std::max(std::min(wanted.y, field.grid.size.height - 1 - shape.top()), -shape.bottom)};
    const bool followsLastLock = origin.x != rules->piece(piece.id).spawn.x;
    const Point offset = rules->pieceSpec(piece.id).spawnOffset +
                         Point{followsLastLock ? 0 : target.x - origin.x, target.y - origin.y};
    picker_.edit(field.actions, "Spawn", [offset](blocks::PieceSpec& edited) {
        edited.spawnOffset = {
            std::clamp(offset.x, -blocks::kMaxSpawnOffset, blocks::kMaxSpawnOffset),
            std::clamp(offset.y, -blocks::kMaxSpawnOffset, blocks::kMaxSpawnOffset)};
    });
}

}  // namespace minolab::editor
