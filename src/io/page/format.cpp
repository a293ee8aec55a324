#include "io/page/format.hpp"

#include "io/page/page.hpp"

namespace minolab::io {

Exported writeHtml(const Content& content, const ExportOptions& /*options*/,
                   Progress& /*progress*/) {
    Exported exported{writePage(content)};
    if (std::holds_alternative<AnyReplay>(content)) {
        exported.notes.emplace_back(
            "The page deals the replay's game; it does not show the replay.");
    }
    return exported;
}

}  // namespace minolab::io
