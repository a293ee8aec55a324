#include "base/text.hpp"
#include "cli/benchmarks/benchmarks.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace minolab::cli {
namespace {

struct BenchOptions {
    std::vector<std::string> prefixes;
    int repeats = 1;
    bool list = false;
    bool json = false;
};

std::vector<Benchmark> chooseBenchmarks(const std::vector<std::string>& prefixes) {
    std::vector<Benchmark> chosen = allBenchmarks();
    for (const std::string& prefix : prefixes) {
        std::vector<std::string> names;
        names.reserve(chosen.size());
        for (const Benchmark& benchmark : chosen) {
            names.push_back(benchmark.name);
        }
        if (std::ranges::none_of(names,
                                 [&](const auto& name) { return name.starts_with(prefix); })) {
            throw InputError(
                {"--only"}, fmt::format("no benchmark's name starts with '{}'; they are {}", prefix,
                                        join(names, ", ")));
        }
    }
    std::erase_if(chosen, [&](const Benchmark& benchmark) {
        return !prefixes.empty() && std::ranges::none_of(prefixes, [&](const auto& prefix) {
            return benchmark.name.starts_with(prefix);
        });
    });
    return chosen;
}

Measurement fastestOf(const Benchmark& benchmark, int repeats) {
    Measurement fastest = benchmark.run();
    for (int i = 1; i < repeats; ++i) {
        fastest = std::min(fastest, benchmark.run(),
                           [](const auto& a, const auto& b) { return a.seconds < b.seconds; });
    }
    return fastest;
}

Exit runBench(const BenchOptions& options) {
    Json results = Json::array();
    for (const Benchmark& benchmark : chooseBenchmarks(options.prefixes)) {
        Json& row =
            results.emplace_back(Json{{"name", benchmark.name}, {"about", benchmark.about}});
        std::string line = benchmark.about;
        if (!options.list) {
            const Measurement measured = fastestOf(benchmark, options.repeats);
            const double rate = measured.work / measured.seconds;
            row.update({{"seconds", measured.seconds},
                        {"unit", measured.unit},
                        {"per_second", rate},
                        {"result", measured.result}});
            line = fmt::format("{:8.3f} s {:13.0f} {:<16} {}", measured.seconds, rate,
                               measured.unit + "/s", measured.result);
        }
        if (!options.json) {
            print("{:<22} {}\n", benchmark.name, line);
            finishOutput();
        }
    }
    if (options.json) {
        printJson({{"benchmarks", results}});
    }
    return Exit::Done;
}

}  // namespace

void addBench(Command program) {
    Command command =
        program.subcommand("bench", "Time the searches on fixed work",
                           {"bench --list", "bench --only perft --only chance --repeat 3"});
    BenchOptions& options = command.define(runBench);
    command.option("--only", options.prefixes,
                   "Run those whose names start with this; may be repeated");
    command.option("--repeat", options.repeats, {1, 1000},
                   "Report the fastest of this many runs (1)");
    command.flag("--list", options.list, "Describe the benchmarks, and run none");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
