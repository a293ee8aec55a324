#pragma once

#include "io/text/table.hpp"

namespace minolab::io {

std::string toToml(const Value& value);
/// With quotes around the parts that need them.
std::string keyToToml(const Key& key);
/// Keys are grouped under their sections, in order of first appearance.
std::string toToml(const Table& table);

}  // namespace minolab::io
