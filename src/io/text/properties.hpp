// Java's properties files, in which NullpoMino and solution-finder keep their rules.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace minolab::io {

struct Property {
    std::string value;
    Place place;  ///< Of the value.
};

using Properties = std::map<std::string, Property, std::less<>>;

/// Any text is a properties file. As in Java, the last of a repeated key counts.
Properties readProperties(std::string_view text, const std::string& source);

}  // namespace minolab::io
