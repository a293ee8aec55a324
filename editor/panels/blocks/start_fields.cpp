#include "panels/blocks/start_fields.hpp"

#include <string>
#include <vector>

#include "widgets/controls.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {

void drawStartFields(const BlocksSession& session, Actions& actions) {
    const blocks::Start& start = session.document().start;
    fieldLabel("Queue",
               "The first pieces, such as TZS; or a pattern, such as I,*p4, from which each game "
               "draws one queue. The randomizer deals after them.");
    if (const auto queue = textField("Queue value", start.queue, Commit::WhenDone, "random")) {
        actions.edit<blocks::Game>("Queue",
                                   [=](io::BlocksDocument& level) { level.start.queue = *queue; });
    }

    fieldLabel("Hold", "Without hold, the pieces must be played in the queue's order.");
    if (bool hold = session.document().spec.settings.deal.hold; checkbox("Allowed", hold)) {
        actions.edit<blocks::Game>(
            "Hold", [hold](io::BlocksDocument& level) { level.spec.settings.deal.hold = hold; });
    }

    const RulesPtr<blocks::Game>& rules = session.rules();
    if (!rules->settings().deal.hold && start.held == blocks::PieceId::None) {
        return;
    }
    std::vector<std::string> names{"None"};
    for (const blocks::PieceSpec& piece : rules->spec.pieces) {
        names.push_back(piece.name);
    }
    fieldLabel("Held piece", "What is in the hold when the game begins.");
    const std::string shown = rules->has(start.held) ? rules->nameOf(start.held) : names.front();
    if (const auto picked = choice("Held piece value", shown, names)) {
        actions.edit<blocks::Game>("Held piece", [=](io::BlocksDocument& level) {
            level.start.held = *picked == 0 ? blocks::PieceId::None : rules->pieces[*picked - 1].id;
        });
    }
}

}  // namespace minolab::editor
