#include "cli/output.hpp"

namespace minolab::cli {

void printJson(const Json& json) {
    fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void printMessages(const Diagnostics& diagnostics) {
    if (!diagnostics.empty()) {
        fmt::print(stderr, "{}\n", toText(diagnostics));
    }
}

void printNotes(const io::Notes& notes) {
    for (const std::string& note : notes) {
        fmt::print(stderr, "note: {}\n", note);
    }
}

}  // namespace minolab::cli
