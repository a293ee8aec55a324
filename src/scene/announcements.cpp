#include "scene/announcements.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/game.hpp"
#include "fruit/tick.hpp"

namespace minolab::scene {
namespace {

using blocks::Award;
using blocks::Event;

std::string nameOfClear(int lines) {
    constexpr std::array<const char*, 5> kNames = {"", "single", "double", "triple", "quad"};
    return lines < std::ssize(kNames) ? kNames[lines] : counted(lines, "line");
}

std::string nameOfSpin(const blocks::Rules& rules, const blocks::GameEvent& spin) {
    const std::string words =
        fmt::format("{}{}-spin {}", spin.spin == blocks::Spin::Mini ? "Mini " : "",
                    rules.nameOf(spin.piece), nameOfClear(spin.count));
    return std::string(trim(words));
}

Score pointsFor(const blocks::FrameEvents& events, Award award) {
    Score points = 0;
    for (const blocks::GameEvent& event : events) {
        points += event.kind == Event::Points && event.award == award ? event.points : 0;
    }
    return points;
}

/// Up the major scale, to the octave.
int stepOfScale(int step) {
    constexpr std::array kSemitones = {0, 2, 4, 5, 7, 9, 11, 12};
    return kSemitones[std::clamp<std::size_t>(std::max(step, 0), 0, kSemitones.size() - 1)];
}

std::optional<Cue> cueOf(const blocks::GameEvent& event, const blocks::Rules& rules,
                         const blocks::State& state) {
    const auto unless = [&](Event other, Sound sound) {
        return state.events.has(other) ? std::nullopt : std::optional(Cue{sound});
    };
    switch (event.kind) {
        case Event::Move: return Cue{Sound::Move};
        case Event::Rotate: return Cue{Sound::Rotate};
        case Event::Hold: return Cue{Sound::Hold};
        case Event::Land: return unless(Event::Lock, Sound::Land);
        case Event::Lock: return unless(Event::HardDrop, Sound::Lock);
        case Event::HardDrop: return Cue{Sound::HardDrop};
        case Event::Clear:
            return Cue{event.count >= rules.settings().score.difficultLines ? Sound::BigClear
                                                                            : Sound::Clear,
                       stepOfScale(state.combo - 1)};
        case Event::Spin: return Cue{Sound::Spin};
        case Event::PerfectClear: return Cue{Sound::PerfectClear};
        case Event::Garbage: return Cue{Sound::Garbage};
        case Event::GameOver: return Cue{blocks::Game::isWon(state) ? Sound::Win : Sound::GameOver};
        default: return std::nullopt;
    }
}

/// Where each piece raises the level, that is no news.
bool announcesLevel(const blocks::Rules& rules, const blocks::State& state) {
    return state.events.has(Event::LevelUp) &&
           rules.settings().level.advance != blocks::LevelAdvance::Sections;
}

}  // namespace

std::vector<Label> labelsOf(const blocks::Rules& rules, const blocks::State& state) {
    const blocks::FrameEvents& events = state.events;
    std::vector<Label> labels;
    const auto add = [&](std::string words, Award award, Feat feat) {
        labels.push_back({std::move(words), pointsFor(events, award), feat});
    };
    for (const blocks::GameEvent& event : events) {
        if (event.kind == Event::Spin) {
            add(nameOfSpin(rules, event), Award::Clear, Feat::Spin);
        } else if (event.kind == Event::Clear && !events.has(Event::Spin) && labels.empty()) {
            add(capitalised(nameOfClear(events.lines)), Award::Clear, Feat::Clear);
        }
    }
    for (const blocks::GameEvent& event : events) {
        if (event.kind == Event::BackToBack) {
            add(event.count > 1 ? fmt::format("Back-to-back ×{}", event.count) : "Back-to-back",
                Award::BackToBack, Feat::Bonus);
        } else if (event.kind == Event::Combo) {
            add(fmt::format("Combo {}", event.count), Award::Combo, Feat::Bonus);
        } else if (event.kind == Event::PerfectClear) {
            add("Perfect clear", Award::PerfectClear, Feat::Spin);
        }
    }
    if (events.has(Event::Label) || pointsFor(events, Award::Script) != 0) {
        add(std::string(events.has(Event::Label) ? state.script.label.view() : "Bonus"),
            Award::Script, Feat::Bonus);
    }
    if (announcesLevel(rules, state)) {
        add(fmt::format("Level {}", state.level), Award::None, Feat::Other);
    }
    return labels;
}

std::vector<Cue> cuesOf(const blocks::Rules& rules, const blocks::State& state) {
    std::vector<Cue> cues;
    for (const blocks::GameEvent& event : state.events) {
        const std::optional<Cue> cue = cueOf(event, rules, state);
        if (cue && std::ranges::count(cues, *cue) == 0) {
            cues.push_back(*cue);
        }
    }
    if (announcesLevel(rules, state)) {
        cues.push_back({Sound::LevelUp});
    }
    return cues;
}

std::vector<Cue> cuesOf(const fruit::Rules& rules, const fruit::State& state) {
    constexpr Frame kCountdownFrames = 5 * fruit::kFrameRate;
    const auto happened = [&](fruit::Event event) { return (state.events & maskOf(event)) != 0; };
    std::vector<Cue> cues;
    if (happened(fruit::Event::Clear)) {
        cues.push_back({Sound::Clear, stepOfScale(state.lastDrag.fruit.count - 2)});
    } else if (happened(fruit::Event::Miss) && state.lastDrag.fruit.count > 0) {
        cues.push_back({Sound::Miss});
    }
    const Frame left = framesLeft(rules, state).value_or(kCountdownFrames + 1);
    if (happened(fruit::Event::GameOver)) {
        cues.push_back({state.won ? Sound::Win : Sound::GameOver});
    } else if (!state.isOver() && left <= kCountdownFrames && left % fruit::kFrameRate == 0) {
        cues.push_back({Sound::Countdown});
    }
    return cues;
}

}  // namespace minolab::scene
