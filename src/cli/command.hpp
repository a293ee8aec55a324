// How a command declares its arguments. CLI11 does the work, but is slow to compile, so only
// command.cpp includes it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "base/rule.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library names it.
class App;
}

namespace minolab::cli {

struct OutputFile;

enum class Exit { Done = 0, Negative = 1, BadInput = 2 };

/// Values are bound by reference, and must outlive the run: see `define`.
class Command {
public:
    Command(CLI::App& app, Exit& exit) : app_(&app), exit_(&exit) {}

    /// `examples` end the command's --help.
    Command subcommand(const std::string& name, const std::string& summary,
                       const std::vector<std::string>& examples = {});

    /// Lets a command that has subcommands run by itself when none is named. Call it last.
    void allowAlone();

    /// Makes the options that the command fills in, and then runs with.
    template <class Options>
    Options& define(Exit (*run)(const Options&)) {
        auto options = std::make_shared<Options>();
        onRun([options, run] { return run(*options); });
        return *options;
    }

    /// A name with no dashes, such as "PRESET", is positional.
    void required(const std::string& name, std::string& value, const std::string& help);
    void required(const std::string& name, std::vector<std::string>& values,
                  const std::string& help);
    void flag(const std::string& name, bool& value, const std::string& help);
    void option(const std::string& name, std::string& value, const std::string& help);
    /// May be given many times.
    void option(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void option(const std::string& name, int& value, Range range, const std::string& help);
    void option(const std::string& name, double& value, Range range, const std::string& help);
    void option(const std::string& name, std::optional<Seed>& value, const std::string& help);
    /// --threads.
    void threadsOption(int& threads);
    /// Every file that a command writes is named by one of these.
    void output(const std::string& name, OutputFile& file, const std::string& help);
    /// May be given many times.
    void output(const std::string& name, std::vector<OutputFile>& files, const std::string& help);

private:
    void onRun(std::function<Exit()> run);
    void parsedOption(const std::string& name, const std::string& help, const std::string& allowed,
                      std::function<bool(const std::string&)> parse);

    CLI::App* app_;
    Exit* exit_;
};

/// Parses the arguments and runs the command that they name. Bad input is reported here.
Exit runProgram(int argc, const char* const* argv, void (*addCommands)(Command));

}  // namespace minolab::cli
