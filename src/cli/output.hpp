// Everything that a command prints goes through here, so that text from a file stays text on a
// terminal. Results go to standard output, and messages to standard error.
#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"
#include "io/notes.hpp"

namespace minolab::cli {

using Json = nlohmann::ordered_json;

inline constexpr const char* kJsonHelp = "Print JSON";

/// With each control character spelled out, line breaks too.
std::string printable(std::string_view text);

/// Text that is laid out already: its line breaks and tabs stay.
void printLines(std::string_view text);
void printMessageLines(std::string_view text);

/// As `fmt::format`, but only the format can break a line: text among the arguments cannot.
template <class... Args>
std::string formatPrintable(fmt::format_string<Args...> format, Args&&... args) {
    [[maybe_unused]] const auto safe = []<class Arg>(const Arg& arg) {
        if constexpr (std::is_convertible_v<Arg, std::string_view>) {
            return printable(arg);
        } else {
            return arg;
        }
    };
    return fmt::format(fmt::runtime(fmt::string_view(format)), safe(args)...);
}

template <class... Args>
void print(fmt::format_string<Args...> format, Args&&... args) {
    printLines(formatPrintable(format, std::forward<Args>(args)...));
}

template <class... Args>
void printMessage(fmt::format_string<Args...> format, Args&&... args) {
    printMessageLines(formatPrintable(format, std::forward<Args>(args)...));
}

/// On one line.
void printJson(const Json& json);
void printMessages(const Diagnostics& diagnostics);
void printNotes(const io::Notes& notes);

/// Throws `InputError` if any of the results could not be written.
void finishOutput();

}  // namespace minolab::cli
