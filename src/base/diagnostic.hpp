// How bad input is reported: where, what is wrong, and what is allowed.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace minolab {

struct Place {
    std::string source;  ///< A file, or a name such as "--queue" or "clipboard".
    int line = 0;        ///< From 1; 0 when the fault has no line.
    int column = 0;
};

enum class Severity { Error, Warning };

struct Diagnostic {
    Place place;
    std::string message;
    Severity severity = Severity::Error;
    std::string key;      ///< The dotted key at fault, from which a file's reader finds the place.
    int lineInValue = 0;  ///< From 1, if the key's value is a text of many lines.
};

using Diagnostics = std::vector<Diagnostic>;

/// "FILE:LINE:COLUMN: message", without the parts that are unknown.
std::string toText(const Diagnostic& diagnostic);
/// One line for each.
std::string toText(const Diagnostics& diagnostics);
bool hasErrors(const Diagnostics& diagnostics);

/// What every reader throws. The caller's data is left as it was.
class InputError : public std::runtime_error {
public:
    explicit InputError(Diagnostics diagnostics);
    InputError(Place place, std::string message);

    const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    Diagnostics diagnostics_;
};

/// The result of compiling a draft: rules if it has no errors, and its faults either way.
template <class Rules>
struct Compiled {
    std::shared_ptr<const Rules> rules;
    Diagnostics diagnostics;

    std::shared_ptr<const Rules> orThrow() const {
        if (!rules) {
            throw InputError(diagnostics);
        }
        return rules;
    }
};

}  // namespace minolab
