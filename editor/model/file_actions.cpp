#include "model/file_actions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/documents/document_keys.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/importing.hpp"
#include "model/sharing.hpp"

namespace minolab::editor {
namespace {

io::Path tomlFileNamed(const std::string& title) {
    return io::pathFrom(io::fileNameFor(title).append(io::kFileExtension));
}

bool changedOnDisk(const io::Source& known) try {
    return io::readText(*known.path).text != known.text;
} catch (const InputError&) {
    return false;  // There is nothing there to lose.
}

}  // namespace

struct FileActions::Loaded {
    io::Source source;
    io::Imported opened;
    std::optional<Frame> mismatch;  ///< For a replay that does not verify.
};

void FileActions::afterConfirming(Then then) {
    if (replayIsEdited()) {
        const auto giveUp = [this, then] {
            replay_.reset();
            afterConfirming(then);
        };
        dialogs_.ask(
            {"Unsaved changes to the replay",
             fmt::format("{} has changes that are not saved.", io::toText(replay_->path)),
             {{"Save the replay…", [this] { saveReplay(); }}, {"Discard", giveUp}, {"Cancel"}}});
        return;
    }
    if (!workspace_.hasUnsavedEdits()) {
        then();
        return;
    }
    dialogs_.ask({"Unsaved changes",
                  fmt::format("“{}” has changes that are not saved.", workspace_.name()),
                  {{"Save", [this, then] { save(then); }}, {"Discard", then}, {"Cancel"}}});
}

FileActions::OpenReplay FileActions::replayOnShow(const io::Path& path) {
    return {path, workspace_.timesOpened(),
            workspace_.visit([](auto& sandbox) { return sandbox.session.gameNumber(); }),
            workspace_.history().done()};
}

bool FileActions::replayIsEdited() {
    if (!replay_) {
        return false;
    }
    const OpenReplay now = replayOnShow(replay_->path);
    return now.opened == replay_->opened && now.game == replay_->game &&
           now.steps != replay_->steps;
}

void FileActions::createNew() {
    afterConfirming([this] {
        io::AnyDocument document = io::loadDocument(io::kDefaultPreset);
        std::visit(
            [](auto& preset) {
                preset.title.clear();
                preset.notes.clear();
                preset.extends = io::kDefaultPreset;
            },
            document);
        workspace_.open(document);
        dialogs_.say("Started a new preset");
    });
}

void FileActions::chooseAndOpen() {
    dialogs_.chooseFile(
        {FileUse::Open, "Open", {}, [this](const io::Path& path) { open(io::toText(path)); }});
}

void FileActions::open(const std::string& address) {
    open("Opening " + address, [address] { return io::findSourceOrFumen(address); });
}

void FileActions::open(const std::string& label, std::function<io::Source()> fetch) {
    const auto arrive = [this](Loaded loaded) {
        const auto shared = std::make_shared<const Loaded>(std::move(loaded));
        const auto proceed = [this, shared] { afterConfirming([this, shared] { show(*shared); }); };
        if (!shared->mismatch) {
            proceed();
            return;
        }
        dialogs_.ask(
            {"The replay does not verify",
             fmt::format("{}: {}.", shared->source.name, describeMismatch(*shared->mismatch)),
             {{"Open at that frame", proceed}, {"Cancel"}}});
    };
    opening_ = jobs_.start(
        label,
        [fetch = std::move(fetch), inUse = workspace_.project().level().valid](Progress&) {
            const io::Source source = fetch();
            return io::isMinolabFile(source) ? load(source)
                                             : Loaded{source, io::importBeside(source, *inUse)};
        },
        arrive);
}

FileActions::Loaded FileActions::load(io::Source source) {
    io::Imported opened = io::importContent(source);
    Loaded loaded{std::move(source), std::move(opened)};
    if (const auto* replay = std::get_if<io::AnyReplay>(&loaded.opened.content)) {
        loaded.mismatch = std::visit(
            [](const auto& held) { return findMismatch(held.recording, held.checkpoints); },
            *replay);
    }
    return loaded;
}

void FileActions::show(const Loaded& loaded) {
    // Saving must not write a file of ours over one of another format.
    const bool isOurs = loaded.opened.format == io::ImportFormat::Minolab;
    workspace_.open(loaded.opened.content,
                    isOurs ? loaded.source : io::Source{.name = loaded.source.name});
    if (loaded.source.path) {
        preferences_.addRecentFile(*loaded.source.path);
    }
    const bool isReplay = std::holds_alternative<io::AnyReplay>(loaded.opened.content);
    replay_ = isReplay && loaded.source.path ? std::optional(replayOnShow(*loaded.source.path))
                                             : std::nullopt;
    if (loaded.mismatch) {
        workspace_.visit([&](auto& sandbox) { sandbox.transport.seek(*loaded.mismatch); });
    }
    const bool isSoundReplay = isReplay && !loaded.mismatch;
    tellWithNotes(dialogs_,
                  isSoundReplay ? fmt::format("Opened the replay {}, which verifies. P plays it.",
                                              loaded.source.name)
                                : "Opened " + workspace_.name(),
                  loaded.opened.notes);
}

void FileActions::save(Then then) {
    if (!workspace_.source().path) {
        saveAs(std::move(then));
        return;
    }
    if (refuseInvalidDraft()) {
        return;
    }
    const io::Path path = *workspace_.source().path;
    const auto write = [this, path, then] { saveUnlessItLosesBase(path, then); };
    if (saving_.running() || !changedOnDisk(workspace_.source())) {
        write();
        return;
    }
    dialogs_.ask({"Replace the other changes?",
                  fmt::format("Another program has changed {} since it was opened here.",
                              workspace_.source().name),
                  {{"Save as…", [this, then] { saveAs(then); }}, {"Replace", write}, {"Cancel"}}});
}

void FileActions::saveUnlessItLosesBase(const io::Path& path, const Then& then) {
    try {
        io::Bases bases(workspace_.source());
        for (const Level& level : workspace_.project().levels) {
            const std::string base =
                std::visit([](const auto& held) { return held.extends; }, *level.valid);
            if (!base.empty()) {
                bases.find(base);
            }
        }
    } catch (const InputError& error) {
        dialogs_.ask(
            {"Save without its base?",
             fmt::format("The preset that this one extends cannot be read.\n\n{}\n\nIf you save "
                         "now, the file states every rule, and no longer follows that preset.",
                         toText(error.diagnostics().front())),
             {{"Save every rule", [this, path, then] { saveTo(path, then); }}, {"Cancel"}}});
        return;
    }
    saveTo(path, then);
}

void FileActions::saveAs(Then then) {
    if (refuseInvalidDraft()) {
        return;
    }
    // A user's file with a shipped name could never be asked for by that name.
    const bool isShipped = io::findShipped(workspace_.source().name) != nullptr ||
                           io::findShipped(io::fileNameFor(workspace_.name())) != nullptr;
    const io::Path suggestion = workspace_.source().path.value_or(
        io::userLibraryFolder() / tomlFileNamed((isShipped ? "my " : "") + workspace_.name()));
    dialogs_.chooseFile({FileUse::Save, "Save as", suggestion,
                         [this, then = std::move(then)](const io::Path& path) {
                             retitleCopy(io::toText(path.stem()));
                             saveTo(path, then);
                         }});
}

void FileActions::retitleCopy(const std::string& name) {
    const bool hasShippedTitle =
        std::ranges::any_of(library_, [this](const io::CatalogueEntry& entry) {
            return !entry.path && entry.title == workspace_.project().title();
        });
    if (hasShippedTitle && !workspace_.source().path && !workspace_.project().isPack) {
        workspace_.visit([&](auto& sandbox) {
            sandbox.session.edit("Title",
                                 [&](auto& document) { document.title = capitalised(name); });
        });
    }
}

bool FileActions::refuseInvalidDraft() {
    const std::vector<Level>& levels = workspace_.project().levels;
    const auto invalid =
        std::ranges::find_if(levels, [](const Level& level) { return level.draft != level.valid; });
    if (invalid == levels.end()) {
        return false;
    }
    if (&*invalid != &workspace_.project().level()) {
        workspace_.selectLevel(static_cast<std::size_t>(invalid - levels.begin()));
    }
    dialogs_.report("Mend this before saving",
                    workspace_.visit([](auto& sandbox) { return sandbox.session.faults(); }));
    return true;
}

void FileActions::saveTo(const io::Path& path, Then then) {
    if (saving_.running()) {
        dialogs_.say("Still saving; try again in a moment");
        return;
    }
    const Project project = workspace_.project();
    saving_ = jobs_.start(
        "Saving",
        [project, path, previous = workspace_.source()](Progress&) {
            if (path.parent_path() == io::userLibraryFolder()) {
                io::createFolders(path.parent_path());
            }
            return io::saveContent(contentOf(project), path, previous);
        },
        [this, project, opened = workspace_.timesOpened(),
         then = std::move(then)](io::Source saved) {
            preferences_.addRecentFile(*saved.path);
            dialogs_.say("Saved " + saved.name);
            refreshLibrary();
            if (opened == workspace_.timesOpened()) {
                workspace_.markSaved(project, std::move(saved));
            }
            if (then) {
                afterConfirming(then);
            }
        },
        OnCancel::Deliver);
}

void FileActions::saveReplay() {
    const auto write = [this](const io::Path& path) {
        workspace_.visit([&](auto& sandbox) {
            savingReplay_ = jobs_.start(
                "Saving the replay",
                [path, title = workspace_.name(),
                 recording = sandbox.session.timeline().recording()](Progress&) {
                    return io::saveContent(io::AnyReplay(io::makeReplay(title, recording)), path);
                },
                [this, shown = replayOnShow(path)](const io::Source& saved) {
                    replay_ = replay_ ? std::optional(shown) : std::nullopt;
                    dialogs_.say("Saved " + saved.name);
                    refreshLibrary();
                },
                OnCancel::Deliver);
        });
    };
    const bool isOpenReplay = replay_ && replayOnShow({}).game == replay_->game;
    dialogs_.chooseFile(
        {FileUse::Save, "Save the replay",
         isOpenReplay ? replay_->path : tomlFileNamed(workspace_.name() + " replay"), write});
}

}  // namespace minolab::editor
