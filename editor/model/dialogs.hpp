// What the editor has to tell or ask the user. The window shows these; the model only posts them.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"
#include "io/disk/files.hpp"

namespace minolab::editor {

struct Answer {
    std::string label;
    std::function<void()> action;
};

/// Enter gives the first answer, and Escape the last.
struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers;
};

enum class FileUse { Open, Save };

struct FileRequest {
    FileUse use = FileUse::Open;
    std::string title;
    /// For saving, the suggested file, whose extension is added to a name that has none. A bare
    /// name means the folder that was last used.
    io::Path suggestion;
    std::function<void(const io::Path&)> action;
    /// The files to list, such as ".toml". Without any: the suggestion's, or else all that open.
    std::vector<std::string> extensions;
    std::string problem;  ///< Why the last attempt failed.
};

struct Dialogs {
    std::string status;  ///< The last message, for the status bar.
    std::deque<Question> questions;
    std::optional<FileRequest> fileRequest;

    void say(std::string message) { status = std::move(message); }
    void ask(Question question) { questions.push_back(std::move(question)); }
    /// Of the first question.
    void answer(std::size_t index) {
        const std::function<void()> action = questions.front().answers[index].action;
        questions.pop_front();
        if (action) {
            action();
        }
    }
    void report(std::string title, const Diagnostics& faults) {
        ask({std::move(title), toText(faults), {{"OK"}}});
    }
    /// Overwriting is confirmed before `action` runs.
    void chooseFile(FileRequest request) { fileRequest = std::move(request); }
    bool anyOpen() const { return !questions.empty() || fileRequest; }
};

}  // namespace minolab::editor
