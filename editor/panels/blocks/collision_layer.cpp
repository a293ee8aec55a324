#include "panels/blocks/collision_layer.hpp"

#include "scene/blocks_scene.hpp"

namespace minolab::editor {

void drawCollision(FieldView& field) {
    if (field.step == nullptr) {
        return;
    }
    Scene& scene = field.canvas.scene();
    const blocks::Moment& moment = field.step->moment;
    const bool failed = field.step->kind == StepKind::Failed;
    if (moment.tried && moment.state.piece) {
        const blocks::Shape& shape = moment.state.piece->body.shape(moment.tried->orientation);
        const std::vector<Point> cells = shape.cells(moment.tried->origin);
        // Veiled first, so that the attempt stands out over a piece of any colour.
        for (const Point cell : cells) {
            scene.fill(field.grid.boxOf(cell), {palette().board, 0.45F});
        }
        drawSilhouette(scene, field.grid, cells, failed ? palette().bad : palette().good);
    }
    for (const blocks::Hit& hit : moment.hits) {
        const Box box = field.grid.boxOf(hit.cell);
        mark(failed ? "Blocked cell" : "Noted cell", box);
        if (failed) {
            scene.fill(box, {palette().bad, 0.85F});
            scene.cross(box.inset(field.grid.cell / 4), palette().board, field.grid.cell / 8);
        } else {
            scene.outline(box, palette().warning, std::max(2.0F, field.grid.cell / 10));
        }
    }
}

}  // namespace minolab::editor
