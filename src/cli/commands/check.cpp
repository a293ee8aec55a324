#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "io/exchange/importing.hpp"

namespace minolab::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> files;
    bool json = false;
};

Diagnostics faultsOf(const std::string& file) {
    try {
        io::Imported imported = io::importContent(io::findSourceOrFumen(file));
        printNotes(imported.notes);
        return std::move(imported.warnings);
    } catch (const InputError& error) {
        return error.diagnostics();
    }
}

Exit check(const CheckOptions& options) {
    Json all = Json::array();
    bool failed = false;
    for (const std::string& file : options.files) {
        const Diagnostics faults = faultsOf(file);
        printMessages(faults);
        failed = failed || hasErrors(faults);
        if (!options.json && !hasErrors(faults)) {
            print("{}: ok\n", file);
        }
        for (const Diagnostic& fault : faults) {
            all.push_back({{"file", fault.place.source},
                           {"line", fault.place.line},
                           {"column", fault.place.column},
                           {"severity", fault.severity == Severity::Error ? "error" : "warning"},
                           {"key", fault.key},
                           {"message", fault.message}});
        }
    }
    if (options.json) {
        printJson({{"ok", !failed}, {"faults", all}});
    }
    return failed ? Exit::BadInput : Exit::Done;
}

}  // namespace

void addCheck(Command program) {
    Command command = program.subcommand("check", "Report the faults in files; nothing is played",
                                         {"check mine.toml", "check levels/*.toml --json"});
    CheckOptions& options = command.define(check);
    command.required("FILE", options.files, "Presets, levels, packs or replays");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
