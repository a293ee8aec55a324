// What goes into a web page of the open file.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/open_file.hpp"
#include "model/sharing.hpp"
#include "model/storage.hpp"

namespace minolab::editor {

/// Another variant for a blind test. It is read when the page is written, on any thread.
struct PageRival {
    std::string name;
    std::function<io::Content()> read;
};

struct PagePlan {
    std::string name;
    Project project;
    std::vector<PageRival> rivals;  ///< With any, the page is a blind test.
    std::string title;              ///< Of a blind test.

    bool has(const std::string& rival) const;
};

PagePlan planOf(const OpenFile& file);
/// The file before its unsaved edits, if it has any; then those of the library that are its like.
std::vector<PageRival> rivalsFor(const OpenFile& file, const Library& library);
PageRival rivalIn(const io::Path& path);

/// Asks for the file, and writes it in the background.
void savePage(Sharing& sharing, const PagePlan& plan);

}  // namespace minolab::editor
