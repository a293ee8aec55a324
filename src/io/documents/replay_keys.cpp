#include "io/documents/replay_keys.hpp"

#include <fmt/format.h>

#include <charconv>

#include "io/documents/document_keys.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/limits.hpp"

namespace minolab::io {
namespace {

std::optional<Bookmark> bookmarkIn(const Value& value) {
    const auto* pair = value.as<Value::Array>();
    if (pair == nullptr || pair->size() != 2) {
        return std::nullopt;
    }
    const int frame = wholeIn(pair->front()).value_or(-1);
    const std::optional<std::string> name = textIn(pair->back());
    return frame >= 0 && name ? std::optional(Bookmark{frame, *name}) : std::nullopt;
}

std::vector<Checkpoint> readCheckpoints(std::string_view text, const Place& origin) {
    constexpr int kHexadecimal = 16;
    std::vector<Checkpoint> checkpoints;
    forEachLine(text, origin, [&](Words& words) {
        const Frame earliest = checkpoints.empty() ? 0 : checkpoints.back().frame + 1;
        Checkpoint checkpoint{words.takeWhole("the frame", earliest, kMaxFrames)};
        const std::string_view hash = words.take("the hash");
        const char* end = hash.data() + hash.size();
        const auto parsed = std::from_chars(hash.data(), end, checkpoint.hash, kHexadecimal);
        if (parsed.ec != std::errc() || parsed.ptr != end) {
            words.reject("the hash", "eight hexadecimal digits");
        }
        checkpoints.push_back(checkpoint);
    });
    return checkpoints;
}

template <Playable G>
RulesPtr<G> readEditedRules(KeyReader& reader, const typename G::Spec& before) {
    typename G::Spec spec = before;
    readSpec(reader, spec);
    if (G::needsNewGame(before, spec)) {
        reader.fail({}, "this edit changes the board, which only a new game can do");
    }
    const Compiled<typename G::Rules> compiled = G::compile(spec);
    reader.report(compiled.diagnostics);
    return compiled.rules;
}

template <Playable G>
void readEdits(const Table& table, const std::string& source, Recording<G>& recording) {
    RulesPtr<G> rules = recording.rules;
    int ruleEdits = 0;
    for (const std::string& name : table.sectionsBelow({"edits"})) {
        KeyReader reader(table, source, {"edits", name});
        const Frame earliest = recording.edits.empty() ? 0 : recording.edits.back().frame;
        Edit<G> edit{-1};
        reader.read({"frame"}, edit.frame);
        if (edit.frame < earliest || edit.frame > kMaxFrames) {
            reader.reject({"frame"}, fmt::format("from {} to {}", earliest, kMaxFrames));
        }
        reader.parse({"change"}, [&](const std::string& text, const Place& origin) {
            Words words(text, origin);
            readChange(words, edit.what.template emplace<typename G::Change>());
            words.expectEnd();
        });
        if (edit.rules() != nullptr) {
            if (++ruleEdits > kMaxRuleEdits) {
                reader.fail(
                    {}, fmt::format("a replay may edit its rules at most {} times", kMaxRuleEdits));
            }
            edit.what = rules = readEditedRules<G>(reader, rules->spec);
        }
        reader.rejectUnknownKeys();
        reader.throwIfFailed();
        recording.edits.push_back(std::move(edit));
    }
}

template <Playable G>
Replay<G> readReplayOf(const Table& table, KeyReader& reader) {
    // The hashes are written last, so a file cut anywhere lacks them or their closing quotes.
    const Entry* hashes = table.find({"recording", "hashes"});
    if (hashes == nullptr || hashes->value == Value("")) {
        throw InputError(table.entries().back().end,
                         "the replay is cut off: it must end with recording.hashes");
    }
    Replay<G> replay;
    Recording<G>& recording = replay.recording;
    reader.read({"title"}, replay.title);
    typename G::Spec spec;
    recording.rules = readSetup<G>(reader, spec, recording.start);
    std::optional<Seed> seed;
    readSeed(reader, {"start", "seed"}, seed);
    recording.seed = seed.value_or(Seed{});
    reader.read(
        {"recording", "bookmarks"}, recording.bookmarks,
        [](const Value& value) { return listIn(value, bookmarkIn); },
        "a list such as [[120, \"a name\"]]");
    std::ranges::stable_sort(recording.bookmarks, {}, &Bookmark::frame);
    reader.parse({"recording", "inputs"}, [&](const std::string& text, const Place& origin) {
        recording.inputs = readInputs<typename G::Input>(text, origin);
    });
    reader.parse({"recording", "hashes"}, [&](const std::string& text, const Place& origin) {
        replay.checkpoints = readCheckpoints(text, origin);
    });
    reader.skip({"edits"});
    reader.rejectUnknownKeys();
    reader.throwIfFailed();
    readEdits(table, reader.source(), recording);
    return replay;
}

template <Playable G>
Table describeEdits(const Recording<G>& recording) {
    Table table;
    const typename G::Spec* before = &recording.rules->spec;
    int number = 0;
    for (const Edit<G>& edit : recording.edits) {
        const Key section{"edits", std::to_string(++number)};
        table.set(section + Key{"frame"}, edit.frame);
        if (const RulesPtr<G>* rules = edit.rules()) {
            const typename G::Spec& after = (*rules)->spec;
            table.include(neededKeys(after, *before), section);
            before = &after;
        } else {
            table.set(section + Key{"change"}, toWords(std::get<typename G::Change>(edit.what)));
        }
    }
    return table;
}

template <Playable G>
Table describeReplayOf(const Replay<G>& replay) {
    const Recording<G>& recording = replay.recording;
    Table table = describeHeader(G::kName, FileKind::Replay);
    table.set({"title"}, replay.title);
    table.include(describeSetup<G>(recording.rules->spec, {}, recording.start).needed());
    table.set({"start", "seed"}, toValue(recording.seed));
    table.include(describeEdits(recording));

    Value::Array bookmarks;
    for (const Bookmark& bookmark : recording.bookmarks) {
        bookmarks.emplace_back(Value::Array{bookmark.frame, bookmark.name});
    }
    std::string hashes;
    for (const Checkpoint& checkpoint : replay.checkpoints) {
        hashes += fmt::format("{} {:08x}\n", checkpoint.frame, checkpoint.hash);
    }
    table.set({"recording", "bookmarks"}, bookmarks);
    table.set({"recording", "inputs"}, writeInputs(recording.inputs));
    table.set({"recording", "hashes"}, hashes);
    return table;
}

}  // namespace

AnyReplay readReplay(const Table& table, KeyReader& reader, GameKind game) {
    if (game == GameKind::Fruit) {
        return readReplayOf<fruit::Game>(table, reader);
    }
    return readReplayOf<blocks::Game>(table, reader);
}

Table describeReplay(const AnyReplay& replay) {
    return std::visit([](const auto& held) { return describeReplayOf(held); }, replay);
}

}  // namespace minolab::io
