#include "model/storage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "io/documents/document_keys.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/importing.hpp"
#include "model/project.hpp"
#include "model/session.hpp"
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

template <Playable G>
bool sameGame(const Recording<G>& a, const Recording<G>& b) {
    return a.rules == b.rules && a.inputs == b.inputs && a.bookmarks == b.bookmarks &&
           std::ranges::equal(a.edits, b.edits, [](const Edit<G>& x, const Edit<G>& y) {
               return x.frame == y.frame && x.what == y.what;
           });
}

}  // namespace

struct Storage::Loaded {
    io::Source source;
    io::Imported opened;
    std::optional<Frame> mismatch;  ///< For a replay that does not verify.
};

void Storage::afterConfirming(Then then) {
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
    if (!file_.hasUnsavedEdits()) {
        then();
        return;
    }
    dialogs_.ask({"Unsaved changes",
                  fmt::format("“{}” has changes that are not saved.", file_.name()),
                  {{"Save", [this, then] { save(then); }}, {"Discard", then}, {"Cancel"}}});
}

Storage::OpenReplay Storage::replayOnShow(const io::Path& path) {
    return file_.visit([&](const auto& sandbox) {
        return OpenReplay{path, file_.timesOpened(), sandbox.session.gameOrigin(),
                          sandbox.session.snapshot()};
    });
}

bool Storage::replayIsEdited() {
    if (!replay_) {
        return false;
    }
    const OpenReplay now = replayOnShow(replay_->path);
    if (now.opened != replay_->opened || now.game != replay_->game) {
        return false;
    }
    return std::visit(
        [&](const auto& game) {
            const auto* saved =
                std::get_if<std::remove_cvref_t<decltype(game)>>(&replay_->saved.game);
            return saved != nullptr && !sameGame(game.recording, saved->recording);
        },
        now.saved.game);
}

std::string Storage::replaceFile(const io::Content& content, io::Source source) {
    const bool hadGame = file_.hasOwnGame();
    file_.open(content, std::move(source));
    return hadGame ? " (File → Bring back the last game returns to the one you left)" : "";
}

void Storage::createNew(NewFile wanted) {
    afterConfirming([this, wanted] {
        dialogs_.say("Started a new file" + replaceFile(blankDocument(wanted), {}));
        if (wanted.kind != NewKind::Preset) {
            file_.visit([](auto& sandbox) { sandbox.session.setMode(Mode::EditingStart); });
        }
    });
}

void Storage::bringBack() {
    afterConfirming([this] {
        file_.bringBack();
        dialogs_.say("Brought back " + file_.name());
    });
}

void Storage::reopenLast() {
    if (preferences_.lastFile.empty()) {
        return;
    }
    opening_ = jobs_.start(
        "Opening " + preferences_.lastFile,
        [address = preferences_.lastFile](Progress&) -> std::optional<Loaded> {
            try {
                return load(io::findSource(address));
            } catch (const InputError&) {
                return std::nullopt;
            }
        },
        [this, opened = file_.timesOpened()](const std::optional<Loaded>& loaded) {
            // It never displaces what the user has begun meanwhile.
            const bool isAwaited =
                opened == file_.timesOpened() && !file_.hasUnsavedEdits() && !file_.hasOwnGame();
            if (loaded && isAwaited) {
                show(*loaded);
            } else if (isAwaited) {
                dialogs_.say("The last file can no longer be opened: " +
                             std::exchange(preferences_.lastFile, {}));
            }
        });
}

void Storage::chooseAndOpen() {
    dialogs_.chooseFile(
        {FileUse::Open, "Open", {}, [this](const io::Path& path) { open(io::toText(path)); }});
}

void Storage::open(const std::string& address) {
    open("Opening " + address, [address] { return io::findSourceOrFumen(address); });
}

void Storage::open(const std::string& label, std::function<io::Source()> fetch) {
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
        [fetch = std::move(fetch), inUse = file_.project().level().valid](Progress&) {
            const io::Source source = fetch();
            return io::isMinolabFile(source) ? load(source)
                                             : Loaded{source, io::importBeside(source, *inUse)};
        },
        arrive);
}

Storage::Loaded Storage::load(io::Source source) {
    io::Imported opened = io::importContent(source);
    Loaded loaded{std::move(source), std::move(opened)};
    if (const auto* replay = std::get_if<io::AnyReplay>(&loaded.opened.content)) {
        loaded.mismatch = std::visit(
            [](const auto& held) { return findMismatch(held.recording, held.checkpoints); },
            *replay);
    }
    return loaded;
}

void Storage::show(const Loaded& loaded) {
    // Saving must not write a file of ours over one of another format.
    const bool isOurs = loaded.opened.format == io::ImportFormat::Minolab;
    const std::string wayBack = replaceFile(
        loaded.opened.content, isOurs ? loaded.source : io::Source{.name = loaded.source.name});
    if (isOurs && !loaded.source.path && io::findShipped(loaded.source.name) != nullptr) {
        preferences_.lastFile = loaded.source.name;
    }
    if (loaded.source.path) {
        preferences_.addRecentFile(*loaded.source.path);
    }
    const bool isReplay = std::holds_alternative<io::AnyReplay>(loaded.opened.content);
    replay_ = isReplay && loaded.source.path ? std::optional(replayOnShow(*loaded.source.path))
                                             : std::nullopt;
    if (loaded.mismatch) {
        file_.visit([&](auto& sandbox) { sandbox.debugger.seek(*loaded.mismatch); });
    }
    const bool isSoundReplay = isReplay && !loaded.mismatch;
    tellWithNotes(dialogs_,
                  isSoundReplay
                      ? fmt::format("Opened the replay {}, which verifies", loaded.source.name)
                      : "Opened " + file_.name() + wayBack,
                  loaded.opened.notes);
}

void Storage::save(Then then) {
    if (!file_.source().path) {
        saveAs(std::move(then));
        return;
    }
    if (refuseInvalidDraft()) {
        return;
    }
    const io::Path path = *file_.source().path;
    const auto write = [this, path, then] { saveUnlessItLosesBase(path, then); };
    if (saving_.running() || !changedOnDisk(file_.source())) {
        write();
        return;
    }
    dialogs_.ask({"Replace the other changes?",
                  fmt::format("Another program has changed {} since it was opened here.",
                              file_.source().name),
                  {{"Save as…", [this, then] { saveAs(then); }}, {"Replace", write}, {"Cancel"}}});
}

void Storage::saveUnlessItLosesBase(const io::Path& path, const Then& then) {
    try {
        bool hasBaseOnDisk = false;
        io::Bases bases(file_.source());
        for (const Level& level : file_.project().levels) {
            const std::string base =
                std::visit([](const auto& held) { return held.extends; }, *level.valid);
            if (!base.empty()) {
                bases.find(base);
                hasBaseOnDisk = hasBaseOnDisk || io::findShipped(base) == nullptr;
            }
        }
        // What a base has just changed would otherwise be saved as this file's own difference.
        if (hasBaseOnDisk && !file_.source().text.empty()) {
            file_.followBases(io::readContent(file_.source()).content);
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

void Storage::saveAs(Then then) {
    if (refuseInvalidDraft()) {
        return;
    }
    // A user's file with a shipped name could never be asked for by that name.
    const bool isShipped = io::findShipped(file_.source().name) != nullptr ||
                           io::findShipped(io::fileNameFor(file_.name())) != nullptr;
    const io::Path suggestion = file_.source().path.value_or(
        io::userLibraryFolder() / tomlFileNamed((isShipped ? "my " : "") + file_.name()));
    dialogs_.chooseFile({FileUse::Save, "Save as", suggestion,
                         [this, then = std::move(then)](const io::Path& path) {
                             retitleCopy(io::toText(path.stem()));
                             saveTo(path, then);
                         }});
}

void Storage::retitleCopy(const std::string& name) {
    const bool hasShippedTitle =
        std::ranges::any_of(library_, [this](const io::CatalogueEntry& entry) {
            return !entry.path && entry.title == file_.project().title();
        });
    if (hasShippedTitle && !file_.source().path && !file_.project().isPack) {
        file_.visit([&](auto& sandbox) {
            sandbox.session.edit("Title",
                                 [&](auto& document) { document.title = capitalised(name); });
        });
    }
}

bool Storage::refuseInvalidDraft() {
    const std::vector<Level>& levels = file_.project().levels;
    const auto invalid =
        std::ranges::find_if(levels, [](const Level& level) { return level.draft != level.valid; });
    if (invalid == levels.end()) {
        return false;
    }
    if (&*invalid != &file_.project().level()) {
        file_.selectLevel(static_cast<std::size_t>(invalid - levels.begin()));
    }
    dialogs_.report("Mend this before saving",
                    file_.visit([](auto& sandbox) { return sandbox.session.faults(); }));
    return true;
}

void Storage::saveTo(const io::Path& path, Then then) {
    if (saving_.running()) {
        dialogs_.say("Still saving; try again in a moment");
        return;
    }
    const Project project = file_.project();
    saving_ = jobs_.start(
        "Saving",
        [project, path, previous = file_.source()](Progress&) {
            if (path.parent_path() == io::userLibraryFolder()) {
                io::createFolders(path.parent_path());
            }
            return io::saveContent(contentOf(project), path, previous);
        },
        [this, project, opened = file_.timesOpened(), then = std::move(then)](io::Source saved) {
            preferences_.addRecentFile(*saved.path);
            const bool leavesPaint =
                file_.visit([](const auto& sandbox) { return sandbox.session.hasPaintedGame(); });
            dialogs_.say("Saved " + saved.name +
                         (leavesPaint
                              ? ", without the paint in this game. “Keep as the start” keeps it."
                              : ""));
            refreshLibrary();
            if (opened == file_.timesOpened()) {
                file_.markSaved(project, std::move(saved));
            }
            if (then) {
                afterConfirming(then);
            }
        },
        OnCancel::Deliver);
}

void Storage::saveReplay() {
    const auto write = [this](const io::Path& path) {
        file_.visit([&](auto& sandbox) {
            savingReplay_ = jobs_.start(
                "Saving the replay",
                [path, title = file_.name(),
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
    dialogs_.chooseFile({FileUse::Save, "Save the replay",
                         isOpenReplay ? replay_->path : tomlFileNamed(file_.name() + " replay"),
                         write});
}

}  // namespace minolab::editor
