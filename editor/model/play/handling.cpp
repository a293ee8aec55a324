#include "model/play/handling.hpp"

namespace minolab::editor {

RulesPtr<blocks::Game> withHandling(const RulesPtr<blocks::Game>& rules,
                                    std::optional<Handling> handling) {
    if (!handling || !rules->settings().repeat.playerMayChange) {
        return rules;
    }
    blocks::Spec spec = rules->spec;
    // Through the table, since either may vary by level.
    findRule(blocks::ruleTable(), "repeat.delay")->set(spec.settings, handling->das);
    findRule(blocks::ruleTable(), "repeat.interval")->set(spec.settings, handling->arr);
    return spec == rules->spec ? rules : blocks::compile(spec).orThrow();
}

}  // namespace minolab::editor
