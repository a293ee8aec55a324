#include "io/exchange/kick_tables.hpp"

#include "base/text.hpp"

namespace minolab::io {

void shareKickTables(blocks::Spec& spec, const std::vector<blocks::TurnKicks>& kicks) {
    spec.kickTables.clear();
    for (std::size_t i = 0; i < kicks.size(); ++i) {
        std::string name;
        for (std::size_t other = 0; other < kicks.size(); ++other) {
            if (kicks[other] == kicks[i] && kicks[i] != blocks::TurnKicks{}) {
                name += symbolOf(spec.pieces[other].id);
            }
        }
        std::ranges::sort(name);
        name = lowerCase(name);
        spec.pieces[i].kicks = name;
        if (!name.empty() &&
            std::ranges::count(spec.kickTables, name, &blocks::KickTable::name) == 0) {
            spec.kickTables.push_back({name, kicks[i]});
        }
    }
}

}  // namespace minolab::io
