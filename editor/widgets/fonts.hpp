// The interface's fonts. Characters outside Latin-1 are loaded when some text first needs them.
#pragma once

#include <array>
#include <deque>
#include <imgui_shim.hpp>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "io/images/font_files.hpp"

namespace minolab::editor {

/// Large and Huge are bold, and hold only Latin-1.
enum class Font { Normal, Bold, Small, Large, Huge, Code };

class Fonts {
public:
    void setScale(float scale);
    /// Call for any text of the user's. The widgets of this folder do.
    void require(std::string_view text);
    /// Call between frames. True if the atlas was made anew.
    bool update();
    bool isStale() const { return stale_; }

    ImFont* get(Font font) const { return fonts_[static_cast<std::size_t>(font)]; }
    /// In pixels.
    float size(Font font) const;

private:
    ImFont* addFont(Font font);
    const ImWchar* keepRanges(const std::set<ImWchar>& characters);

    float scale_ = 1;
    bool stale_ = true;
    std::array<ImFont*, 6> fonts_{};
    std::set<ImWchar> extra_;
    std::map<io::FontFile, std::set<ImWchar>> fallbacks_;
    std::deque<std::vector<ImWchar>> ranges_;  ///< ImGui keeps pointers into these.
};

/// Uses a font until the end of the scope.
class FontScope {
public:
    explicit FontScope(Font font);
    ~FontScope() { ImGui::PopFont(); }
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
};

}  // namespace minolab::editor
