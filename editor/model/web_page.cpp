#include "model/web_page.hpp"

#include <algorithm>

#include "io/exchange/importing.hpp"
#include "io/page/page.hpp"

namespace minolab::editor {
namespace {

PageRival rivalAt(std::string name, const std::string& address) {
    return {std::move(name),
            [address] { return io::importContent(io::findSource(address)).content; }};
}

std::string writePlannedPage(const PagePlan& plan) {
    if (plan.rivals.empty()) {
        return io::writePage(contentOf(plan.project));
    }
    std::vector<io::PageVariant> variants = {{plan.name, contentOf(plan.project)}};
    for (const PageRival& rival : plan.rivals) {
        variants.push_back({rival.name, rival.read()});
    }
    return io::writeBlindTest(variants, plan.title);
}

}  // namespace

bool PagePlan::has(const std::string& rival) const {
    return rival == name || std::ranges::find(rivals, rival, &PageRival::name) != rivals.end();
}

PagePlan planOf(const OpenFile& file) {
    return {file.name(), file.project()};
}

std::vector<PageRival> rivalsFor(const OpenFile& file, const Library& library) {
    std::vector<PageRival> rivals;
    if (file.hasUnsavedEdits()) {
        Project before = file.project();
        for (Level& level : before.levels) {
            level.valid = level.lineage->saved;
        }
        rivals.push_back(
            {file.name() + ", before the edits", [before] { return contentOf(before); }});
    }
    const io::GameKind game =
        file.isOfGame<fruit::Game>() ? io::GameKind::Fruit : io::GameKind::Blocks;
    for (const io::CatalogueEntry& entry : library) {
        const bool isPack = entry.header.kind == io::FileKind::Pack;
        if (entry.header.game == game && isPack == file.project().isPack) {
            rivals.push_back(
                rivalAt(entry.sharesTitle ? entry.name : entry.title, entry.address()));
        }
    }
    return rivals;
}

PageRival rivalIn(const io::Path& path) {
    return rivalAt(io::toText(path.filename()), io::toText(path));
}

void savePage(Sharing& sharing, const PagePlan& plan) {
    // The file's name must not give a variant away.
    const std::string blindName = plan.title.empty() ? "blind test" : plan.title;
    sharing.saveAs("Save the web page",
                   io::fileNameFor(plan.rivals.empty() ? plan.name : blindName) + ".html",
                   [plan](Progress& /*progress*/) { return io::Exported{writePlannedPage(plan)}; });
}

}  // namespace minolab::editor
