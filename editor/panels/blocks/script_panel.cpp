#include "panels/blocks/script_panel.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <string>
#include <string_view>

#include "blocks/script/reference.hpp"
#include "blocks/script/script.hpp"
#include "panels/shared/rules_panel.hpp"
#include "widgets/code_field.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

constexpr std::string_view kExampleScript = R"(local bonus = parameter("bonus", 500, 0, 5000)
variable("doubles", 0, "Doubles")

function on_clear(e)
  if e.lines == 2 then
    doubles = doubles + 1
    award(bonus, "Double bonus")
  end
end
)";

void setScript(const std::string& lua, Actions& actions) {
    actions.edit<blocks::Game>("Edit the script", [lua](io::BlocksDocument& level) {
        blocks::ScriptRules& script = level.spec.settings.script;
        script.lua = lua;
        // A script that is half typed may have lost its parameters only for the moment.
        Diagnostics faults;
        const auto compiled = blocks::compileScript({.lua = lua}, faults);
        if (!hasErrors(faults)) {
            std::erase_if(script.parameters, [&](const auto& value) {
                return !compiled || std::ranges::count(compiled->parameters, value.first,
                                                       &blocks::ScriptParameter::name) == 0;
            });
        }
    });
}

/// Those of its text, and the one that stopped the game on show.
Diagnostics scriptFaults(const BlocksSession& session) {
    Diagnostics faults;
    std::ranges::copy_if(session.faults(), std::back_inserter(faults),
                         [](const Diagnostic& fault) { return fault.key.starts_with("script."); });
    const blocks::State& state = session.state();
    if (state.ending == blocks::Ending::ScriptFailed && faults.empty()) {
        const std::string_view words = state.script.label.view();
        constexpr std::string_view kLine = "line ";
        faults.push_back({.message = "The game stopped at " + std::string(words),
                          .lineInValue = words.starts_with(kLine)
                                             ? std::atoi(words.substr(kLine.size()).data())
                                             : 0});
    }
    return faults;
}

void drawScriptStatus(const BlocksSession& session, const Diagnostics& faults, Actions& actions) {
    if (session.document().spec.settings.script.lua.empty()) {
        if (button("Start from an example", "A bonus for doubles, with a slider and a counter")) {
            setScript(std::string(kExampleScript), actions);
        }
    } else if (faults.empty()) {
        text("The game runs this script.", palette().good);
    }
    faultList(faults);
    if (hasErrors(session.faults())) {
        dimText("The game keeps the last valid script.");
    }
}

void drawScriptReference() {
    std::string_view group;
    bool isOpen = false;
    for (const blocks::ScriptTerm& term : blocks::scriptReference()) {
        if (term.heading != group) {
            group = term.heading;
            isOpen = section(std::string(group), false);
        }
        if (isOpen) {
            text(term.usage, palette().accent);
            dimText(term.help);
        }
    }
}

}  // namespace

void drawScriptPanel(const BlocksSession& session, Actions& actions) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const bool isWide = room.x > em(48);
    const ImVec2 box = isWide ? ImVec2(room.x * 0.64F, room.y) : ImVec2(room.x, room.y * 0.58F);
    const Diagnostics faults = scriptFaults(session);
    if (const std::optional<std::string> typed =
            codeField("Lua script", session.document().spec.settings.script.lua, box, faults)) {
        setScript(*typed, actions);
    }
    if (isWide) {
        ImGui::SameLine();
    }
    ImGui::BeginChild("Beside the script");
    drawScriptStatus(session, faults, actions);
    drawRuleSection(session, "script", actions);
    drawScriptReference();
    ImGui::EndChild();
}

}  // namespace minolab::editor
