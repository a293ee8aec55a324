#include <fmt/format.h>

#include "cli/commands.hpp"
#include "io/documents/reference.hpp"
#include "io/resolved/format.hpp"

namespace minolab::cli {
namespace {

struct RulesOptions {
    bool schema = false;
};

Exit printRules(const RulesOptions& options) {
    printLines(options.schema ? io::resolvedSchema() : io::ruleReference());
    return Exit::Done;
}

}  // namespace

void addRules(Command program) {
    Command command = program.subcommand("rules", "Print the reference of every rule, as Markdown",
                                         {"rules | grep gravity"});
    command.flag("--schema", command.define(printRules).schema,
                 "Print the JSON Schema of resolved rules instead");
}

}  // namespace minolab::cli
