#include "app/modals.hpp"

#include "widgets/controls.hpp"

namespace minolab::editor {

void Modals::onKey(KeyEvent event) {
    Dialogs& dialogs = context_.dialogs;
    const bool escape = event.meaning.key == Key::Escape;
    const bool confirms = event.meaning.key == Key::Enter && event.action == KeyAction::Press;
    if (!dialogs.questions.empty()) {
        if (escape || confirms) {
            answer(escape ? dialogs.questions.front().answers.size() - 1 : 0);
        }
    } else if (dialogs.fileRequest) {
        if (escape) {
            fileDialog_.cancel();
        } else if (confirms) {
            context_.later([this] { fileDialog_.accept(); });
        }
    } else if (escape) {
        closeSheet();
    } else if (sheet_->onKey) {
        sheet_->onKey(event);
    }
}

std::optional<Sheet> Modals::top() {
    const Dialogs& dialogs = context_.dialogs;
    if (!dialogs.questions.empty()) {
        const bool isLong = dialogs.questions.front().text.size() > 240;
        return Sheet{dialogs.questions.front().title, isLong ? 42.0F : 28.0F,
                     [this](bool) { drawQuestion(); }};
    }
    if (dialogs.fileRequest) {
        return Sheet{dialogs.fileRequest->title, 36,
                     [this](bool appearing) { fileDialog_.draw(appearing); }};
    }
    return sheet_;
}

void Modals::draw() {
    constexpr const char* kName = "Modal";
    const std::optional<Sheet> sheet = top();
    const std::string title = sheet ? sheet->title : "";
    const bool appearing = std::exchange(shownTitle_, title) != title;
    if (sheet && !ImGui::IsPopupOpen(kName)) {
        ImGui::OpenPopup(kName);
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(em(sheet ? sheet->width : 1), display.x - em(2));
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
    if (sheet) {
        const IdScope id(title);
        heading(title);
        ImGui::Spacing();
        sheet->draw(appearing);
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Modals::drawQuestion() {
    const Question& question = context_.dialogs.questions.front();
    const float wrap = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
    const float height = ImGui::CalcTextSize(question.text.c_str(), nullptr, false, wrap).y;
    ImGui::BeginChild("Text", {0, std::min(height + 2, ImGui::GetIO().DisplaySize.y * 0.6F)});
    text(question.text);
    ImGui::EndChild();
    ImGui::Spacing();
    for (std::size_t i = 0; i < question.answers.size(); ++i) {
        const std::string& label = question.answers[i].label;
        const float width = std::max(em(6), ImGui::CalcTextSize(label.c_str()).x + em(1.5F));
        if (button(label, {},
                   {.emphasis = i == 0 ? Emphasis::Primary : Emphasis::Plain, .width = width})) {
            context_.later([this, i] { answer(i); });
        }
        ImGui::SameLine();
    }
}

void Modals::answer(std::size_t index) {
    std::deque<Question>& questions = context_.dialogs.questions;
    const std::function<void()> action = questions.front().answers[index].action;
    questions.pop_front();
    if (action) {
        context_.later(action);
    }
}

}  // namespace minolab::editor
