#include "cli/command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/text.hpp"
#include "base/version.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "io/disk/files.hpp"
#include "io/documents/header.hpp"

namespace minolab::cli {
namespace {

std::string examplesText(const std::vector<std::string>& examples) {
    std::string text = examples.empty() ? "" : "Examples:";
    for (const std::string& example : examples) {
        text += "\n  minolab-cli " + example;
    }
    return text;
}

/// CLI11 says only that a command is required, so name the word that was not one.
void reportUsage(CLI::App& program, const CLI::ParseError& error) {
    CLI::App* command = &program;
    std::string path = program.get_name();
    while (!command->get_subcommands().empty()) {
        command = command->get_subcommands().front();
        path += " " + command->get_name();
    }
    std::vector<std::string> names;
    for (const CLI::App* inner : command->get_subcommands({})) {
        names.push_back(inner->get_name());
    }
    for (const CLI::Option* option : command->get_options()) {
        for (const std::string& name : option->get_lnames()) {
            names.push_back("--" + name);
        }
    }
    const std::vector<std::string> unknown = command->remaining();
    const std::string cause = unknown.empty()
                                  ? error.what()
                                  : fmt::format("'{}' was not expected; did you mean '{}'?",
                                                unknown.front(), nearest(unknown.front(), names));
    printMessage("{}: {}\nSee '{} --help'.\n", path, cause, path);
}

constexpr const char* kOutputType = "FILE";

/// Throws if another output has the same name.
OutputFile outputOf(const CLI::App& command, const std::string& name, const std::string& path) {
    const auto fullPath = [](const std::string& text) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(
            std::filesystem::absolute(io::pathFrom(text), ignored), ignored);
    };
    OutputFile file{path, name};
    int writers = 0;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& value : option->results()) {
            if (option->get_type_name() != kOutputType) {
                file.otherArguments.push_back(value);
            } else if (!path.empty() && fullPath(value) == fullPath(path) && ++writers > 1) {
                throw InputError({name},
                                 path + " is named for two outputs; give each its own file");
            }
        }
    }
    return file;
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::vector<std::string>& examples) {
    app_->require_subcommand(1);
    return {*app_->add_subcommand(name, summary)
                 ->require_subcommand(0, 1)
                 ->footer(examplesText(examples)),
            *exit_};
}

void Command::allowAlone() {
    app_->require_subcommand(0, 1);
}

void Command::required(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->required();
}

void Command::required(const std::string& name, std::vector<std::string>& values,
                       const std::string& help) {
    app_->add_option(name, values, help)->required();
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void Command::option(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help);
}

void Command::option(const std::string& name, std::vector<std::string>& values,
                     const std::string& help) {
    app_->add_option(name, values, help)->allow_extra_args(false);
}

void Command::option(const std::string& name, int& value, Range range, const std::string& help) {
    parsedOption(name, help,
                 fmt::format("a whole number from {:.0f} to {:.0f}", range.min, range.max),
                 [&value, range](const std::string& text) {
                     const std::optional<double> number = parseWhole(text);
                     const bool allowed = number && *number >= range.min && *number <= range.max;
                     value = allowed ? static_cast<int>(*number) : value;
                     return allowed;
                 });
}

void Command::option(const std::string& name, double& value, Range range, const std::string& help) {
    parsedOption(name, help, fmt::format("a number from {} to {}", range.min, range.max),
                 [&value, range](const std::string& text) {
                     const std::optional<double> number = parseNumber(text);
                     value = number.value_or(value);
                     return number && *number >= range.min && *number <= range.max;
                 });
}

void Command::option(const std::string& name, std::optional<Seed>& value, const std::string& help) {
    parsedOption(name, help, std::string(io::kAllowedSeeds), [&value](const std::string& text) {
        value = io::parseSeed(text);
        return value.has_value();
    });
}

void Command::threadsOption(int& threads) {
    option("--threads", threads, {1, 1024}, "How many threads (all cores)");
}

void Command::output(const std::string& name, OutputFile& file, const std::string& help) {
    const auto take = [app = app_, name, &file](const std::string& path) {
        file = outputOf(*app, name, path);
    };
    app_->add_option_function<std::string>(name, take, help)->type_name(kOutputType);
}

void Command::output(const std::string& name, std::vector<OutputFile>& files,
                     const std::string& help) {
    const auto take = [app = app_, name, &files](const std::vector<std::string>& paths) {
        for (const std::string& path : paths) {
            files.push_back(outputOf(*app, name, path));
        }
    };
    app_->add_option_function<std::vector<std::string>>(name, take, help)
        ->type_name(kOutputType)
        ->allow_extra_args(false);
}

void Command::parsedOption(const std::string& name, const std::string& help,
                           const std::string& allowed,
                           std::function<bool(const std::string&)> parse) {
    const auto take = [name, allowed, parse = std::move(parse)](const std::string& text) {
        if (!parse(text)) {
            throw InputError({name},
                             fmt::format("the value is '{}'; it must be {}", text, allowed));
        }
    };
    app_->add_option_function<std::string>(name, take, help)->type_name("NUMBER");
}

void Command::onRun(std::function<Exit()> run) {
    app_->callback([app = app_, exit = exit_, run = std::move(run)] {
        // An option before a subcommand belongs to its parent, and would be ignored.
        if (const auto& early = app->get_parent()->parse_order(); !early.empty()) {
            throw InputError({early.front()->get_name()},
                             fmt::format("it must come after '{}'", app->get_name()));
        }
        if (app->get_subcommands().empty()) {
            *exit = run();
        }
    });
}

Exit runProgram(int argc, const char* const* argv, void (*addCommands)(Command)) {
    CLI::App program("Checks, plays and measures Minolab's presets, levels and replays.",
                     "minolab-cli");
    program.set_version_flag("--version", fmt::format("minolab-cli {}", kVersion));
    Exit exit = Exit::Done;
    addCommands({program, exit});
    program.footer(examplesText({"check my-preset.toml",
                                 "run canvas-classic --inputs moves.txt --trace", "run --help"}) +
                   "\n\nExit status: 0 done, 1 a negative answer, 2 bad input or usage.");
    try {
        try {
            program.parse(argc, argv);
        } catch (const CLI::Success& helpOrVersion) {
            program.exit(helpOrVersion);
        }
        finishOutput();
        return exit;
    } catch (const CLI::ParseError& error) {
        reportUsage(program, error);
    } catch (const InputError& error) {
        printMessages(error.diagnostics());
    } catch (const std::exception& error) {
        printMessage("minolab-cli: {}\n", error.what());
    }
    return Exit::BadInput;
}

}  // namespace minolab::cli
