#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "io/text/encoding.hpp"
#include "io/text/json.hpp"

namespace minolab::cli {
namespace {

/// Those that move the cursor, start an escape code, or turn the direction of writing.
bool steersTerminal(char16_t unit) {
    return unit < 0x20 || (unit >= 0x7F && unit < 0xA0) || (unit >= 0x2028 && unit <= 0x202E) ||
           (unit >= 0x2066 && unit <= 0x2069);
}

/// The spelling is JSON's and TOML's, so that those still mean the same.
std::string spelledOut(std::string_view text, std::u16string_view kept) {
    if (std::ranges::all_of(
            text, [kept](char c) { return (c >= ' ' && c <= '~') || kept.find(c) != kept.npos; })) {
        return std::string(text);
    }
    std::u16string units;
    for (const char16_t unit : io::toUtf16(text)) {
        if (steersTerminal(unit) && kept.find(unit) == kept.npos) {
            const std::string code = unit == '\n' ? "\\n" : fmt::format("\\u{:04X}", int{unit});
            units.append(code.begin(), code.end());
        } else {
            units += unit;
        }
    }
    return io::toUtf8(units);
}

void writeLines(std::FILE* stream, std::string_view text) {
    const std::string safe = spelledOut(text, u"\n\t");
    std::fwrite(safe.data(), 1, safe.size(), stream);
}

void failIfOutputFailed() {
    if (std::ferror(stdout) != 0) {
        const std::string cause = std::generic_category().message(errno);
        std::clearerr(stdout);
        throw InputError({"standard output"}, "cannot write: " + cause);
    }
}

}  // namespace

std::string printable(std::string_view text) {
    return spelledOut(text, u"");
}

void printLines(std::string_view text) {
    writeLines(stdout, text);
    failIfOutputFailed();
}

void printMessageLines(std::string_view text) {
    writeLines(stderr, text);
}

void printJson(const Json& json) {
    printLines(io::oneLineOf(json) + "\n");
}

void printMessages(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        printMessage("{}\n", toText(diagnostic));
    }
}

void printNotes(const io::Notes& notes) {
    for (const std::string& note : notes) {
        printMessage("note: {}\n", note);
    }
}

void finishOutput() {
    std::fflush(stdout);
    failIfOutputFailed();
}

}  // namespace minolab::cli
