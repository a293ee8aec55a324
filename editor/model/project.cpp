#include "model/project.hpp"

namespace minolab::editor {
namespace {

template <Playable G>
io::AnyDocument lastDocumentOf(const io::Replay<G>& replay) {
    io::Document<G> document = io::documentOf(replay);
    for (const Edit<G>& edit : replay.recording.edits) {
        if (const RulesPtr<G>* rules = edit.rules()) {
            document.spec = (*rules)->spec;
            G::fit(**rules, document.start);
        }
    }
    return document;
}

}  // namespace

Level::Level(io::AnyDocument document) {
    replace(std::move(document));
    lineage = std::make_shared<Lineage>(Lineage{valid, valid});
}

void Level::replace(io::AnyDocument document) {
    draft = valid = std::make_shared<const io::AnyDocument>(std::move(document));
}

Project projectOf(const io::Content& content) {
    Project project;
    if (const auto* pack = std::get_if<io::Pack>(&content)) {
        project = {true, pack->title, pack->notes};
        for (const io::AnyDocument& level : pack->levels) {
            project.levels.emplace_back(level);
        }
    } else if (const auto* replay = std::get_if<io::AnyReplay>(&content)) {
        project.levels.emplace_back(
            std::visit([](const auto& held) { return lastDocumentOf(held); }, *replay));
    } else {
        project.levels.emplace_back(std::get<io::AnyDocument>(content));
    }
    return project;
}

io::Content contentOf(const Project& project) {
    if (!project.isPack) {
        return *project.level().valid;
    }
    io::Pack pack{project.packTitle, project.packNotes};
    for (const Level& level : project.levels) {
        pack.levels.push_back(*level.valid);
    }
    return pack;
}

bool sameContent(const Project& a, const Project& b) {
    return a.isPack == b.isPack && a.packTitle == b.packTitle && a.packNotes == b.packNotes &&
           std::ranges::equal(a.levels, b.levels, [](const Level& x, const Level& y) {
               return x.draft == y.draft || *x.draft == *y.draft;
           });
}

}  // namespace minolab::editor
