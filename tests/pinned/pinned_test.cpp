// What every release must still do as the first one did. A failure here breaks users' files.
#include <fstream>

#include "io/documents/reading.hpp"
#include "search/playtest/trial.hpp"
#include "support/catch.hpp"

namespace minolab {
namespace {

const io::Path kPinned = io::Path(MINOLAB_SOURCE_DIR) / "tests" / "pinned";

template <Playable G>
void checkPinned(const io::Replay<G>& replay, const std::string& preset) {
    CHECK_FALSE(findMismatch(replay.recording, replay.checkpoints));
    CHECK((replay.recording.rules->spec == io::load<G>(preset).spec));
    CHECK_FALSE(replay.recording.edits.empty());
}

}  // namespace

TEST_CASE("Every shipped preset plays its pinned replay, hash for hash") {
    for (const io::ShippedFile& file : io::shippedFiles()) {
        const std::string name(file.name);
        if (std::holds_alternative<io::Pack>(io::readContent(io::findSource(name)).content)) {
            continue;
        }
        INFO(name << "; tests/programs/pin_replay.cpp pins a new preset");
        const io::Content content =
            io::readContent(io::readSource(kPinned / (name + ".toml"))).content;
        std::visit([&](const auto& replay) { checkPinned(replay, name); },
                   std::get<io::AnyReplay>(content));
    }
}

TEST_CASE("Play-test fingerprints are those of format 1") {
    std::ifstream lines(kPinned / "fingerprints.txt");
    std::string preset;
    std::string player;
    std::uint64_t expected = 0;
    int checked = 0;
    while (lines >> preset >> player >> std::hex >> expected) {
        INFO(preset << " played by " << player);
        const io::BlocksDocument document = io::load<blocks::Game>(preset);
        const playtest::Trial trial{blocks::compile(document.spec).orThrow(), document.start,
                                    bots::findProfile(player)};
        CHECK(playtest::fingerprint(trial) == Hash{expected});
        ++checked;
    }
    CHECK(checked == 60);
}

}  // namespace minolab
