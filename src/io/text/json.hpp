// Reads JSON within the limits that every file has, and writes it whatever text it holds.
#pragma once

#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"

namespace minolab::io {

using Json = nlohmann::ordered_json;

/// It opens with an object, or with a list of them. Plain nested lists are also a typed board.
bool opensAsJsonObject(std::string_view text);
/// Throws `InputError` with the line and the column. `origin` is where the text starts.
Json parseJson(std::string_view text, const Place& origin);

/// Bytes that are not UTF-8 are replaced, where `dump` would throw.
template <class AnyJson>
std::string oneLineOf(const AnyJson& json) {
    return json.dump(-1, ' ', false, AnyJson::error_handler_t::replace);
}

}  // namespace minolab::io
