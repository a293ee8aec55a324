#include "model/diagram_edits.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/editing.hpp"
#include "io/limits.hpp"

namespace minolab::editor {
namespace {

namespace fumen = io::fumen;

const io::BlocksDocument& currentPage(const OpenFile& file) {
    return std::get<io::BlocksDocument>(*file.project().level().valid);
}

std::vector<const io::BlocksDocument*> diagramOf(const Project& project) {
    std::vector<const io::BlocksDocument*> levels;
    levels.reserve(project.levels.size());
    for (const Level& level : project.levels) {
        // One that has errors is left alone, or its draft would be lost.
        levels.push_back(level.draft == level.valid
                             ? std::get_if<io::BlocksDocument>(level.valid.get())
                             : nullptr);
    }
    return levels;
}

void applyDiagramEdit(OpenFile& file, const std::string& label, const io::DiagramEdit& edit) {
    BlocksSession& session = file.sandbox<blocks::Game>().session;
    const bool wasPainting = session.isEditingStart();
    file.editProject(label, [&](Project& project) {
        for (const auto& [index, level] : edit.changed) {
            project.levels[index].replace(level);
        }
        if (edit.removes) {
            project.levels.erase(project.levels.begin() +
                                 static_cast<std::ptrdiff_t>(project.current));
            project.current = std::min(project.current, project.levels.size() - 1);
        } else if (edit.added) {
            project.isPack = true;
            project.levels.emplace(
                project.levels.begin() + static_cast<std::ptrdiff_t>(++project.current),
                *edit.added);
        }
    });
    if (wasPainting) {
        session.setMode(Mode::EditingStart);
    }
}

bool paintsWholePage(const OpenFile& file) {
    const BlocksSandbox& sandbox = file.sandbox<blocks::Game>();
    return canEditAsPage(file) && !currentPage(file).fumenPage.empty() &&
           sandbox.session.isEditingStart() && !sandbox.painter.selection();
}

}  // namespace

bool canEditAsPage(const OpenFile& file) {
    const Level& level = file.project().level();
    return file.isOfGame<blocks::Game>() && level.draft == level.valid &&
           io::fitsPage(currentPage(file));
}

bool isFumenPage(const OpenFile& file) {
    return canEditAsPage(file) && io::isPage(currentPage(file));
}

void editPage(OpenFile& file, const std::string& label, io::Carry carry,
              const std::function<void(fumen::Page&)>& change) {
    const fumen::Page before = io::pageOf(currentPage(file));
    fumen::Page page = before;
    change(page);
    if (page.piece && page.lock) {
        page.piece = fumen::keptInField(*page.piece);
    }
    if (page != before) {
        applyDiagramEdit(
            file, label,
            io::replacePage(diagramOf(file.project()), file.project().current, page, carry));
    }
}

void addNextPage(OpenFile& file) {
    if (file.project().levels.size() >= io::kMaxLevels) {
        throw InputError(Place{}, fmt::format("a pack can have up to {} pages", io::kMaxLevels));
    }
    applyDiagramEdit(file, "Add a page",
                     io::addPageAfter(diagramOf(file.project()), file.project().current));
}

void removePage(OpenFile& file) {
    applyDiagramEdit(file, "Delete the page",
                     io::removePage(diagramOf(file.project()), file.project().current));
}

void mirrorPainting(OpenFile& file) {
    const auto paint = [](auto& sandbox) { sandbox.painter.mirror(); };
    if (!paintsWholePage(file)) {
        file.visit(paint);
        return;
    }
    const fumen::Page mirrored = fumen::mirrored(io::pageOf(currentPage(file)));
    // A page knows nothing of marks, or of a hold outside a quiz.
    const io::BlocksDocument& level = currentPage(file);
    if (level.start.board.markedCells() > 0 || level.start.held != blocks::PieceId::None) {
        file.visit(paint);
    }
    editPage(file, "Mirror", io::Carry::No, [&](fumen::Page& page) { page = mirrored; });
}

void clearPainting(OpenFile& file) {
    if (paintsWholePage(file)) {
        editPage(file, "Clear", io::Carry::No,
                 [](fumen::Page& page) { page = fumen::emptied(page); });
    } else {
        file.visit([](auto& sandbox) { sandbox.painter.erase("Clear"); });
    }
}

}  // namespace minolab::editor
