#include <fmt/format.h>

#include "cli/commands.hpp"
#include "io/documents/reference.hpp"

namespace minolab::cli {
namespace {

struct RulesOptions {};

Exit printRules(const RulesOptions& /*options*/) {
    printLines(io::ruleReference());
    return Exit::Done;
}

}  // namespace

void addRules(Command program) {
    program
        .subcommand("rules", "Print the reference of every rule, as Markdown",
                    {"rules | grep gravity"})
        .define(printRules);
}

}  // namespace minolab::cli
