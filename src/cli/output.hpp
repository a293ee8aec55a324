// Results go to standard output, and messages to standard error.
#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"
#include "io/notes.hpp"

namespace minolab::cli {

using Json = nlohmann::ordered_json;

inline constexpr const char* kJsonHelp = "Print JSON";

/// On one line.
void printJson(const Json& json);
void printMessages(const Diagnostics& diagnostics);
void printNotes(const io::Notes& notes);

}  // namespace minolab::cli
