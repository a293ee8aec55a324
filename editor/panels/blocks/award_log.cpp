#include "panels/blocks/award_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void AwardLog::draw(Actions& actions) {
    const std::pair version{session_.gameNumber(), session_.timeline().revision()};
    if (std::exchange(tracedGameAndRevision_, version) != version) {
        traced_.clear();
    }
    if (!section("Awards")) {
        return;
    }
    const std::vector<Frame> frames = framesToList();
    // A fixed height, so that the rules below stay put as it fills.
    ImGui::BeginChild("Awards", {0, em(9)});
    for (std::size_t i = 0; i < std::min(frames.size(), listed_); ++i) {
        drawFrame(frames[i], actions);
    }
    if (frames.empty()) {
        dimText("Each award appears here with its arithmetic. Click one to go to its frame.");
    } else if (frames.size() > listed_ && button("Show older awards")) {
        listed_ += kFramesAPage;
    }
    ImGui::EndChild();
    const blocks::ScoreRules& rules = session_.rules()->settings().score;
    if (rules.softDrop > 0 || rules.hardDrop > 0) {
        checkbox("List every drop", withDrops_,
                 "Also the frames that pay for a drop but lock no piece");
    }
    ImGui::Separator();
}

std::vector<Frame> AwardLog::framesToList() const {
    const Timeline<blocks::Game>& timeline = session_.timeline();
    const EventMask notable = maskOf(blocks::Event::Lock);
    std::vector<Frame> frames;
    std::optional<Frame> frame = timeline.lastFrame() + 1;
    while (frames.size() <= listed_ && (frame = timeline.findEvent(maskOf(blocks::Event::Points),
                                                                   *frame, Direction::Backward))) {
        if (withDrops_ || (timeline.events()[*frame] & notable) != 0) {
            frames.push_back(*frame);
        }
    }
    return frames;
}

const std::vector<std::string>& AwardLog::awardsIn(Frame frame) {
    const auto [entry, isNew] = traced_.try_emplace(frame);
    if (isNew) {
        for (TraceStep<blocks::Moment>& step : session_.timeline().trace(frame)) {
            if (step.kind == StepKind::Award) {
                entry->second.push_back(std::move(step.text));
            }
        }
    }
    return entry->second;
}

void AwardLog::drawFrame(Frame frame, Actions& actions) {
    const IdScope id(static_cast<std::size_t>(frame));
    const Frame cursor = session_.timeline().frame();
    const std::string words = join(awardsIn(frame), "\n");
    const float indent = em(3.4F);
    const ImVec2 corner = ImGui::GetCursorPos();
    const float wrap = ImGui::GetContentRegionAvail().x - indent;
    if (ImGui::Selectable("##award", frame == cursor, 0,
                          {0, ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap).y})) {
        actions.seek<blocks::Game>(frame);
    }
    mark(fmt::format("Award in frame {}", frame));
    tooltip(fmt::format("Go to frame {}", frame));
    ImGui::SetCursorPos(corner);
    dimText(std::to_string(frame));
    ImGui::SetCursorPos({corner.x + indent, corner.y});
    text(words, frame > cursor ? palette().dimText : palette().text);
}

}  // namespace minolab::editor
