#include "model/play/player.hpp"

#include <algorithm>

#include "io/text/key_reader.hpp"
#include "model/play/gamepad.hpp"

namespace minolab::editor {
namespace {

constexpr std::size_t kMostBests = 500;

void readKeys(const io::Table& table, PlayerPreferences& player) {
    for (const blocks::ButtonName& name : blocks::kButtons) {
        const io::Entry* entry = table.find({"keys", std::string(name.key)});
        if (entry == nullptr) {
            continue;
        }
        // Where there is one key and no list, the file is from before gamepads, which keep theirs.
        const std::optional<int> single = io::wholeIn(entry->value);
        const auto codes = single ? std::vector{*single} : io::listIn(entry->value, io::wholeIn);
        if (!codes) {
            continue;
        }
        std::vector<Key>& keys = player.keys.at(static_cast<std::size_t>(name.button));
        std::erase_if(keys, [&](Key key) { return !single || !isOnGamepad(key); });
        for (const int code : *codes) {
            player.bind(static_cast<Key>(code), name.button);
        }
    }
}

}  // namespace

GameKeys defaultGameKeys() {
    using enum PadButton;
    return {{{Key::Left, keyOf(Left), keyOf(StickLeft)},
             {Key::Right, keyOf(Right), keyOf(StickRight)},
             {Key::Down, keyOf(Down), keyOf(StickDown)},
             {Key::Space, keyOf(Up)},
             {Key::Up, keyOf('X'), keyOf(B)},
             {keyOf('Z'), keyOf(A)},
             {keyOf('A'), keyOf(Y)},
             {keyOf('C'), keyOf(LeftBumper), keyOf(RightBumper)}}};
}

std::optional<blocks::Button> PlayerPreferences::buttonOf(Key key) const {
    for (const blocks::ButtonName& name : blocks::kButtons) {
        if (std::ranges::count(keysOf(name.button), key) > 0) {
            return name.button;
        }
    }
    return std::nullopt;
}

void PlayerPreferences::bind(Key key, blocks::Button button) {
    unbind(key);
    std::vector<Key>& bound = keys.at(static_cast<std::size_t>(button));
    // The keyboard's come first.
    bound.insert(isOnGamepad(key) ? bound.end() : std::ranges::find_if(bound, isOnGamepad), key);
}

void PlayerPreferences::unbind(Key key) {
    for (std::vector<Key>& bound : keys) {
        std::erase(bound, key);
    }
}

const scene::Result* PlayerPreferences::bestOn(const std::string& level) const {
    const auto found = std::ranges::find(bests, level, &decltype(bests)::value_type::first);
    return found == bests.end() ? nullptr : &found->second;
}

bool PlayerPreferences::offerResult(const std::string& level, const scene::Result& result) {
    const scene::Result* best = bestOn(level);
    if (!result.beats(best != nullptr ? *best : scene::Result{})) {
        return false;
    }
    std::erase_if(bests, [&](const auto& entry) { return entry.first == level; });
    if (bests.size() >= kMostBests) {
        bests.erase(bests.begin());
    }
    bests.emplace_back(level, result);
    return true;
}

PlayerPreferences readPlayer(const io::Table& table) {
    PlayerPreferences player;
    readKeys(table, player);
    io::KeyReader reader(table, "");
    reader.read({"play", "volume"}, player.volume);
    reader.read({"play", "own_handling"}, player.usesOwnHandling);
    reader.read({"play", "das"}, player.handling.das);
    reader.read({"play", "arr"}, player.handling.arr);
    player.volume = std::clamp(player.volume, 0, kFullVolume);
    player.handling.das = std::clamp(player.handling.das, 1, kSlowestHandling);
    player.handling.arr = std::clamp(player.handling.arr, 0, kSlowestHandling);
    // Each is the score, and then the seconds that a win took.
    for (const io::Entry* entry : table.below({"best"})) {
        const auto numbers = io::listIn(entry->value, io::numberIn).value_or(std::vector<double>{});
        if (!numbers.empty() &&
            std::ranges::all_of(numbers, [](double n) { return n >= 0 && n < 1e15; })) {
            player.offerResult(entry->key.back(),
                               {numbers.size() > 1 ? std::optional(numbers[1]) : std::nullopt,
                                static_cast<Score>(numbers[0])});
        }
    }
    return player;
}

void writePlayer(const PlayerPreferences& player, io::Table& table) {
    for (const blocks::ButtonName& name : blocks::kButtons) {
        io::Value::Array codes;
        for (const Key key : player.keysOf(name.button)) {
            codes.emplace_back(static_cast<int>(key));
        }
        table.set({"keys", std::string(name.key)}, codes);
    }
    table.set({"play", "volume"}, player.volume);
    table.set({"play", "own_handling"}, player.usesOwnHandling);
    table.set({"play", "das"}, player.handling.das);
    table.set({"play", "arr"}, player.handling.arr);
    for (const auto& [level, result] : player.bests) {
        io::Value::Array numbers = {result.score};
        if (result.secondsToWin) {
            numbers.emplace_back(*result.secondsToWin);
        }
        table.set({"best", level}, numbers);
    }
}

}  // namespace minolab::editor
