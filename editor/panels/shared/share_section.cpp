#include "panels/shared/share_section.hpp"

#include <array>
#include <string>

#include "io/exchange/formats.hpp"
#include "model/keys.hpp"
#include "model/storage.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

namespace {

/// The formats that other games take a level in.
constexpr std::array kCodeFormats = {"tetrio", "techmino", "four-tris"};

Action copyCode(const char* key) {
    return [&format = io::writableFormat(key)](OpenFile& file, Dialogs& dialogs) {
        Progress unwatched;
        const io::Exported code = format.write(*file.project().level().valid, {}, unwatched);
        ImGui::SetClipboardText(code.bytes.c_str());
        tellWithNotes(dialogs, std::string("Copied the ").append(format.label), code.notes);
    };
}

std::string codeLabel(const char* key) {
    return std::string(io::writableFormat(key).label);
}

}  // namespace

struct ShareSection::Export {
    ExportScope scope;
    io::ExportFormat format;
    const char* button;
    const char* command;
    Shortcut shortcut;

    Action action() const {
        return [what = *this](Sharing& sharing) {
            if (what.format == io::ExportFormat::Png || what.format == io::ExportFormat::Gif) {
                sharing.save(what.scope, what.format);
            } else {
                sharing.copy(what.scope, what.format, [](const std::string& text) {
                    ImGui::SetClipboardText(text.c_str());
                });
            }
        };
    }

    static constexpr std::array<Export, 7> all() {
        using enum io::ExportFormat;
        return {{
            {ExportScope::Level, Fumen, "Copy fumen", "Copy the level as a fumen",
             shifted(ctrl('C'))},
            {ExportScope::Shown, Text, "Copy text", "Copy the board as text"},
            {ExportScope::Shown, Png, "Save PNG…", "Export the board as a PNG…", ctrl('E')},
            {ExportScope::Game, Fumen, "Copy fumen", "Copy the game as a fumen"},
            {ExportScope::Game, Gif, "Save GIF…", "Export the game as a GIF…", shifted(ctrl('E'))},
            {ExportScope::Pack, Fumen, "Copy fumen", "Copy the pack as a fumen"},
            {ExportScope::Pack, Gif, "Save GIF…", "Export the pack as a GIF…"},
        }};
    }
};

io::Source readClipboard() {
    const char* text = ImGui::GetClipboardText();
    if (text == nullptr || *text == '\0') {
        throw InputError(Place{}, "The clipboard holds no text. Copy a fumen or a board first.");
    }
    return {io::decodeText(text).text, "clipboard"};
}

void ShareSection::draw(Actions& actions) const {
    if (!section("Share")) {
        return;
    }
    constexpr std::array kRowLabels = {"Level", "Pack", "Game played", "Board shown"};
    for (const ExportScope scope :
         {ExportScope::Level, ExportScope::Shown, ExportScope::Game, ExportScope::Pack}) {
        const bool hasFumen = sharing_.canExport(ExportScope::Level, io::ExportFormat::Fumen);
        if ((scope == ExportScope::Pack && !file_.project().isPack) ||
            (scope == ExportScope::Level && !hasFumen)) {
            continue;
        }
        fieldLabel(kRowLabels[static_cast<std::size_t>(scope)]);
        const float width = shareOfLine(2);
        for (const Export& what : Export::all()) {
            if (what.scope != scope || (what.scope == ExportScope::Game &&
                                        what.format == io::ExportFormat::Fumen && !hasFumen)) {
                continue;
            }
            if (button(what.button, what.command,
                       {.enabled = sharing_.canExport(what.scope, what.format),
                        .width = width,
                        .name = what.command})) {
                actions.add(what.action());
            }
            ImGui::SameLine();
        }
        if (scope == ExportScope::Level) {
            ImGui::SetNextItemWidth(width);
            if (const auto picked =
                    choice("Copy as", "Copy as…", labelsOf(kCodeFormats, codeLabel))) {
                actions.add(copyCode(kCodeFormats.at(*picked)));
            }
            ImGui::SameLine();
        }
        ImGui::NewLine();
    }
}

void ShareSection::addCommands(Commands& commands) const {
    const auto paste = [](OpenFile& file, Storage& storage) {
        const io::Source source = readClipboard();
        if (!file.visit([&](auto& sandbox) { return sandbox.painter.paste(source.text); })) {
            storage.open("Pasting", [source] { return io::Source(source); });
        }
    };
    commands.push_back({.menu = Menu::Edit,
                        .label = "Paste a fumen, a board or cells",
                        .shortcut = ctrl('V'),
                        .run = paste,
                        .startsGroup = true});
    for (const Export& what : Export::all()) {
        commands.push_back(
            {.menu = Menu::File,
             .label = what.command,
             .shortcut = what.shortcut,
             .run = what.action(),
             .enabled = [this, what] { return sharing_.canExport(what.scope, what.format); },
             .startsGroup = what.scope == ExportScope::Level});
    }
    for (const char* key : kCodeFormats) {
        commands.push_back({.menu = Menu::Edit,
                            .label = "Copy the level as a " + codeLabel(key),
                            .run = copyCode(key),
                            .enabled = [this] {
                                return sharing_.canExport(ExportScope::Level,
                                                          io::ExportFormat::Fumen);
                            }});
    }
}  // NOLINT(*NewDeleteLeaks): the analyzer loses track of a std::function in an aggregate.

}  // namespace minolab::editor
