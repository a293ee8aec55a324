#include "base/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace minolab {

std::string toText(const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    std::string text = place.source;
    if (place.line > 0) {
        text +=
            fmt::format("{}{}:{}", text.empty() ? "" : ":", place.line, std::max(place.column, 1));
    }
    if (!text.empty()) {
        text += ": ";
    }
    if (diagnostic.severity == Severity::Warning) {
        text += "warning: ";
    }
    return text + diagnostic.message;
}

std::string toText(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += (text.empty() ? "" : "\n") + toText(diagnostic);
    }
    return text;
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics,
                               [](const Diagnostic& d) { return d.severity == Severity::Error; });
}

InputError::InputError(Diagnostics diagnostics)
    : std::runtime_error(toText(diagnostics)), diagnostics_(std::move(diagnostics)) {}

InputError::InputError(Place place, std::string message)
    : InputError(Diagnostics{{std::move(place), std::move(message)}}) {}

}  // namespace minolab
