#include "app/modals.hpp"

#include <algorithm>

#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

namespace {

Action giveAnswer(std::size_t index) {
    return [index](Dialogs& dialogs) { dialogs.answer(index); };
}

}  // namespace

void Modals::onKey(KeyEvent event, Actions& actions) {
    const bool escape = event.meaning.key == Key::Escape;
    const bool confirms = event.meaning.key == Key::Enter && event.action == KeyAction::Press;
    if (!dialogs_.questions.empty()) {
        if (escape || confirms) {
            actions.add(giveAnswer(escape ? dialogs_.questions.front().answers.size() - 1 : 0));
        }
    } else if (dialogs_.fileRequest) {
        if (escape) {
            actions.add([](Dialogs& dialogs) { dialogs.fileRequest.reset(); });
        } else if (confirms) {
            actions.add(fileDialog_.accept());
        }
    } else if (escape) {
        actions.add(close());
    } else if (modal_->onKey) {
        modal_->onKey(event, actions);
    }
}

std::optional<Modal> Modals::top() {
    if (!dialogs_.questions.empty()) {
        const bool isLong = dialogs_.questions.front().text.size() > 240;
        return Modal{dialogs_.questions.front().title, isLong ? 42.0F : 28.0F,
                     [this](bool, Actions& actions) { drawQuestion(actions); }};
    }
    if (dialogs_.fileRequest) {
        return Modal{dialogs_.fileRequest->title, 36, [this](bool appearing, Actions& actions) {
                         fileDialog_.draw(appearing, actions);
                     }};
    }
    return modal_;
}

void Modals::draw(Actions& actions) {
    constexpr const char* kName = "Modal";
    const std::optional<Modal> modal = top();
    const std::string title = modal ? modal->title : "";
    const bool appearing = std::exchange(shownTitle_, title) != title;
    if (modal && !ImGui::IsPopupOpen(kName)) {
        ImGui::OpenPopup(kName);
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(em(modal ? modal->width : 1), display.x - em(2));
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y - em(2)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(), em(0.8F)});
    const bool open = ImGui::BeginPopupModal(
        kName, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar();
    if (!open) {
        return;
    }
    if (modal) {
        const IdScope id(title);
        heading(title);
        ImGui::Spacing();
        modal->draw(appearing, actions);
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Modals::drawQuestion(Actions& actions) const {
    const Question& question = dialogs_.questions.front();
    const float wrap = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
    const float height = ImGui::CalcTextSize(question.text.c_str(), nullptr, false, wrap).y;
    ImGui::BeginChild("Text", {0, std::min(height + 2, ImGui::GetIO().DisplaySize.y * 0.6F)});
    text(question.text);
    ImGui::EndChild();
    ImGui::Spacing();
    for (std::size_t i = 0; i < question.answers.size(); ++i) {
        const std::string& label = question.answers[i].label;
        const float width = std::max(em(6), textWidth(label) + em(1.5F));
        if (button(label, {},
                   {.emphasis = i == 0 ? Emphasis::Primary : Emphasis::Plain, .width = width})) {
            actions.add(giveAnswer(i));
        }
        ImGui::SameLine();
    }
}

}  // namespace minolab::editor
