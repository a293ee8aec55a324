// Inputs as text: one line for each run of frames, with a count and then what is held.
#pragma once

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/documents/games/blocks.hpp"
#include "io/documents/games/fruit.hpp"
#include "timeline/input_log.hpp"

namespace minolab::io {

/// Calls `read(words)` for each line that holds more than a comment. `origin` is where the text
/// starts; its line may be left at 0 for a whole file.
template <class Read>
void forEachLine(std::string_view text, const Place& origin, Read read) {
    Place place{origin.source, std::max(origin.line, 1), std::max(origin.column, 1)};
    for (const std::string_view line : splitLines(text)) {
        Words words(line.substr(0, line.find('#')), place);
        if (!words.atEnd()) {
            read(words);
            words.expectEnd();
        }
        ++place.line;
        place.column = 1;
    }
}

template <class Input>
InputLog<Input> readInputs(std::string_view text, const Place& origin) {
    InputLog<Input> log;
    forEachLine(text, origin, [&](Words& words) {
        const int count = words.takeWhole("the count of frames", 0, kMaxFrames - log.length());
        Input input;
        readInput(words, input);
        for (int i = 0; i < count; ++i) {
            log.append(input);
        }
    });
    return log;
}

template <class Input>
std::string writeInputs(const InputLog<Input>& log) {
    std::string text;
    Frame runStart = 1;
    for (Frame frame = 1; frame <= log.length(); ++frame) {
        if (frame == log.length() || log.at(frame + 1) != log.at(frame)) {
            const std::string words = toWords(log.at(frame));
            text += fmt::format("{}{}{}\n", frame - runStart + 1, words.empty() ? "" : " ", words);
            runStart = frame + 1;
        }
    }
    return text;
}

}  // namespace minolab::io
