#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/exchange/importing.hpp"
#include "io/page/page.hpp"

namespace minolab::cli {
namespace {

struct BlindTestOptions {
    std::vector<std::string> presets;
    std::vector<std::string> variations;
    OutputFile page;
    std::string title;
    bool json = false;
};

io::PageVariant variantFrom(const std::string& preset) {
    io::Imported imported = io::importContent(io::findSourceOrFumen(preset));
    printMessages(imported.warnings);
    return {preset, std::move(imported.content)};
}

/// `variation` is assignments with semicolons between them. Every level of a pack is changed.
io::PageVariant variedFrom(const io::PageVariant& base, const std::string& variation) {
    std::vector<std::string> assignments;
    for (const std::string_view assignment : split(variation, ';')) {
        assignments.emplace_back(trim(assignment));
    }
    const auto vary = [&](io::AnyDocument level) {
        std::visit([&](auto& held) { io::applyAssignments(held, assignments, "--vary"); }, level);
        return level;
    };
    if (const auto* pack = std::get_if<io::Pack>(&base.content)) {
        io::Pack varied = *pack;
        std::ranges::transform(pack->levels, varied.levels.begin(), vary);
        return {variation, std::move(varied)};
    }
    return {variation, vary(io::documentIn(base.content, base.name))};
}

Exit writeBlindTestPage(const BlindTestOptions& options) {
    if (!options.page) {
        throw InputError({"--page"}, "name the .html file to write");
    }
    options.page.check(Holds::Other);
    std::vector<io::PageVariant> variants;
    std::ranges::transform(options.presets, std::back_inserter(variants), variantFrom);
    for (const std::string& variation : options.variations) {
        variants.push_back(variedFrom(variants.front(), variation));
    }
    options.page.write(io::writeBlindTest(variants, options.title));

    std::vector<std::string> names;
    std::ranges::transform(variants, std::back_inserter(names), &io::PageVariant::name);
    if (options.json) {
        printJson({{"file", options.page.path}, {"variants", names}});
    } else {
        print("{} tests {} blind.\n", options.page.path, join(names, " against "));
    }
    return Exit::Done;
}

}  // namespace

void addBlindTest(Command program) {
    Command command = program.subcommand(
        "blind-test", "Write a web page on which people compare variants without knowing which",
        {"blind-test srs-modern srs-plus --page test.html",
         "blind-test mine.toml --vary lock.delay=15 --page test.html"});
    BlindTestOptions& options = command.define(writeBlindTestPage);
    command.required("PRESET", options.presets, "Presets, levels or packs; each is a variant");
    command.option("--vary", options.variations,
                   "One more variant: the first PRESET with KEY=VALUE, or several joined by ;");
    command.output("--page", options.page, "The .html file to write");
    command.option("--title", options.title, "What testers see at the top");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
