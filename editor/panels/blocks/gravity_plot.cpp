#include "panels/blocks/gravity_plot.hpp"

#include <fmt/format.h>

#include <cmath>

#include "widgets/canvas.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {

void drawGravityPlot(const blocks::Rules& rules, int presentLevel) {
    constexpr int kBars = 30;
    const blocks::Settings& settings = rules.settings();
    const bool isLong = settings.level.advance == blocks::LevelAdvance::Sections;
    const int first = settings.level.start;
    const int stride = isLong ? std::max(1, (settings.level.max - first) / kBars) : 1;
    const auto millisecondsAt = [&](int bar) {
        const double speed = rules.rateAt(first + bar * stride).rowsAFrame();
        return speed > 0 ? 1000 / (speed * settings.timing.frameRate) : 0;
    };
    double longest = 1;
    for (int bar = 0; bar < kBars; ++bar) {
        longest = std::max(longest, millisecondsAt(bar));
    }

    Canvas canvas("Gravity plot", {0, em(5.4F)});
    const Box area = canvas.area();
    const Box plot{area.x + em(3.6F), area.y + em(0.5F), area.width - em(4),
                   area.height - em(1.6F)};
    const float pitch = plot.width / kBars;
    const float pointed = std::floor((canvas.pointer().x - plot.x) / pitch);
    canvas.scene().rounded(area, palette().stage, em(0.3F));
    for (int bar = 0; bar < kBars; ++bar) {
        const int level = first + bar * stride;
        const auto share = static_cast<float>(millisecondsAt(bar) / longest);
        const float height = std::max(1.0F, std::round(plot.height * share));
        const float x = std::round(plot.x + pitch * static_cast<float>(bar));
        const bool isPresent = presentLevel >= level && presentLevel < level + stride;
        canvas.scene().fill({x, plot.bottom() - height, std::floor(pitch) - 2, height},
                            isPresent ? palette().warning : Paint{palette().accent, 0.7F});
        if (bar % 5 == 0) {
            canvas.text({x + pitch / 2 - 1, plot.bottom() + 2}, std::to_string(level),
                        palette().dimText, Font::Small, {0.5F, 0});
        }
        if (canvas.hovered() && static_cast<float>(bar) == pointed) {
            const double time = millisecondsAt(bar);
            tooltip(time > 0 ? fmt::format("Level {}: {:.4g} ms a row, or {:.4g} frames", level,
                                           time, time * settings.timing.frameRate / 1000)
                             : fmt::format("Level {}: no gravity", level));
        }
    }
    const float right = plot.x - em(0.4F);
    canvas.text({right, plot.y}, fmt::format("{:.0f} ms\na row", longest), palette().dimText,
                Font::Small, {1, 0});
    canvas.text({right, plot.bottom() + 2}, "level", palette().dimText, Font::Small, {1, 0});
}

}  // namespace minolab::editor
