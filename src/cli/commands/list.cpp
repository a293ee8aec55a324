#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "io/documents/catalogue.hpp"

namespace minolab::cli {
namespace {

struct ListOptions {
    bool json = false;
};

Exit list(const ListOptions& options) {
    Json all = Json::array();
    for (const io::CatalogueEntry& entry : io::readCatalogue()) {
        if (!options.json) {
            print("{:<22}{}{}\n", entry.name, entry.title, entry.path ? " (yours)" : "");
        }
        all.push_back({{"name", entry.name}, {"title", entry.title}, {"shipped", !entry.path}});
    }
    if (options.json) {
        printJson(all);
    }
    return Exit::Done;
}

}  // namespace

void addList(Command program) {
    Command command = program.subcommand("list", "List the shipped presets and your own", {"list"});
    command.flag("--json", command.define(list).json, kJsonHelp);
}

}  // namespace minolab::cli
