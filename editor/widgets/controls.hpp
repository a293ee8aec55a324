// Text, buttons and lists. All text is shown as it is: '%' and "##" mean nothing here.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/diagnostic.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

/// Wraps at the edge of the pane.
void text(std::string_view words);
void text(std::string_view words, Colour colour);
void dimText(std::string_view words);
/// On one line, level with a button beside it.
void label(std::string_view words, std::optional<Colour> colour = {});
void heading(std::string_view words);
/// For the last item, also if that is disabled.
void tooltip(std::string_view words);
/// Such as "Start again (N)", with the key that `command` has now: see panels/command_names.hpp.
std::string withKey(std::string_view words, std::string_view command);
/// Errors and warnings, each in its colour.
void faultList(const Diagnostics& faults);

/// In pixels, in the current font.
float textWidth(std::string_view words);
/// Cut to `width` pixels in the current font, with an ellipsis.
std::string ellipsised(std::string_view words, float width);

/// With line ends put at blanks alone, where ImGui would also break "(10,12)" at its comma.
std::string wrappedAtBlanks(std::string_view words, float width);

enum class Emphasis { Plain, Primary };
/// As a width: all that is left of the line.
inline constexpr float kFullWidth = -1;

struct ButtonStyle {
    bool enabled = true;
    Emphasis emphasis = Emphasis::Plain;
    float width = 0;   ///< 0 fits the label.
    std::string name;  ///< For tests, and to tell equal labels apart; the label by default.
};

bool button(const std::string& label, std::string_view help = {}, const ButtonStyle& style = {});
/// A button that stays lit while `on`. True when it is clicked.
bool toggleButton(const std::string& label, bool on, std::string_view help = {}, float width = 0);
bool checkbox(const std::string& label, bool& value, std::string_view help = {});
/// Stays on this line if a button with this label fits there.
void sameLineIfFits(std::string_view nextLabel);
/// The width of each of `count` equal items that fill what is left of the line.
float shareOfLine(int count);

enum class Icon { Play, Pause, ToStart, ToEnd, StepBack, StepForward, Revert, Remove };
bool iconButton(Icon icon, const std::string& name, std::string_view help, bool enabled = true);

/// One row of a list, cut to its width. Push an ID where two rows may read the same.
bool listRow(std::string_view words, bool selected, std::string_view detail = {},
             std::optional<Colour> colour = {});

/// Calls `drawRow` for those of `count` equally tall rows that are in view.
void drawVisibleRows(std::size_t count, const std::function<void(std::size_t)>& drawRow);
/// The same for tiles that share the pane's width. Scrolls to the one that is `sought`.
void drawVisibleTiles(std::size_t count, float height,
                      const std::function<void(std::size_t, ImVec2 size)>& drawTile,
                      std::optional<std::size_t> sought = {});
/// Scrolls the current pane as little as will show that row. It need not have been drawn.
void scrollToRow(std::size_t row, float rowHeight);

/// Tabs as plain buttons, which wrap where ImGui's own would be cut short. Gives the one that was
/// clicked. Tests know each by `prefix` and its label.
std::optional<std::size_t> tabStrip(const std::string& prefix,
                                    const std::vector<std::string>& labels, std::size_t chosen,
                                    const std::function<void(const std::string&)>& afterTab = {});

/// A part of a panel that folds. True while it is open.
bool section(const std::string& title, bool openAtFirst = true);

/// A drop-down list as wide as the next item's width. Gives the index that was picked.
std::optional<std::size_t> choice(const std::string& name, std::string_view shown,
                                  const std::vector<std::string>& options);

/// The options for a `choice` or `tabStrip`: the `name` of each item, as a member or a function.
template <class Items, class Name>
std::vector<std::string> labelsOf(const Items& items, Name name) {
    std::vector<std::string> labels;
    labels.reserve(items.size());
    for (const auto& item : items) {
        labels.emplace_back(std::invoke(name, item));
    }
    return labels;
}

/// A bar with its label inside.
void gauge(std::string_view words, double fraction);

/// Uses an ID until the end of the scope.
class IdScope {
public:
    explicit IdScope(std::size_t index) { ImGui::PushID(static_cast<int>(index)); }
    explicit IdScope(const std::string& name) { ImGui::PushID(name.c_str()); }
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

}  // namespace minolab::editor
