// The largest pack that a file may hold.
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "cli/benchmarks/benchmarks.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/writing.hpp"
#include "io/limits.hpp"

namespace minolab::cli {
namespace {

io::Source largestPack() {
    std::string text = "format = 1\nkind = \"pack\"\n";
    for (int number = 1; number <= io::kMaxLevels; ++number) {
        text += fmt::format(
            "\n[levels.{0}]\nextends = \"srs-modern\"\ntitle = \"Level {0}\"\ngoal.lines = 1\n"
            "start.queue = \"I\"\nstart.board = \"XXX....XXX\"\n",
            number);
    }
    return {text, "the pack"};
}

}  // namespace

Measurement benchOpenPack() {
    const io::Source source = largestPack();
    const Stopwatch watch;
    const io::Content content = io::readContent(source).content;
    return {watch.seconds(), io::kMaxLevels, "levels",
            fmt::format("{} levels", std::get<io::Pack>(content).levels.size())};
}

Measurement benchSavePack() {
    const io::Content content = io::readContent(largestPack()).content;
    const Stopwatch watch;
    const std::string text = io::writeContent(content);
    return {watch.seconds(), io::kMaxLevels, "levels", fmt::format("{} bytes", text.size())};
}

Measurement benchSaveEditedPack() {
    const io::Source source = largestPack();
    io::Content content = io::readContent(source).content;
    std::get<io::BlocksDocument>(std::get<io::Pack>(content).levels.front()).start.queue = "OI";
    const Stopwatch watch;
    const std::string text = io::writeContent(content, {}, source.text);
    return {watch.seconds(), io::kMaxLevels, "levels", fmt::format("{} bytes", text.size())};
}

}  // namespace minolab::cli
