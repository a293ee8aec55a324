#include "app/web_page_dialog.hpp"

#include <fmt/format.h>

#include <memory>
#include <string>
#include <vector>

#include "io/page/page.hpp"
#include "model/sharing.hpp"
#include "model/web_page.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

class WebPageDialog : public std::enable_shared_from_this<WebPageDialog> {
public:
    WebPageDialog(Modals& modals, const OpenFile& file, const Library& library)
        : modals_(modals), plan_(planOf(file)), offers_(rivalsFor(file, library)) {}

    void draw(Actions& actions) {
        text(
            fmt::format("One file that plays {} in a browser, with keys, a gamepad or touch. It "
                        "needs no server. Testers send their games back from it; drop those on "
                        "this window to read them.",
                        plan_.name));
        ImGui::Spacing();
        heading("Blind test");
        dimText(
            "Add other rules, and testers play each in turn on the same seeds, with no names "
            "shown, and say which felt better.");
        drawVariants();
        drawAdding(actions);
        ImGui::Spacing();
        if (!io::canWritePages()) {
            text("This build cannot write web pages. Build with scripts/run.", palette().bad);
        }
        if (button(
                plan_.rivals.empty() ? "Save the page…" : "Save the blind test…", {},
                {.enabled = io::canWritePages(), .emphasis = Emphasis::Primary, .width = em(11)})) {
            actions.add(modals_.close());
            actions.add([plan = plan_](Sharing& sharing) { savePage(sharing, plan); });
        }
        ImGui::SameLine();
        if (button("Cancel", {}, {.width = em(7)})) {
            actions.add(modals_.close());
        }
    }

private:
    void drawVariants() {
        if (plan_.rivals.empty()) {
            return;
        }
        fieldLabel("Title", "What testers see at the top");
        if (auto title =
                textField("Page title", plan_.title, Commit::AtEachKey, "Which feels better?")) {
            plan_.title = std::move(*title);
        }
        fieldLabel("Variant 1");
        label(ellipsised(plan_.name + ", as it is now", ImGui::GetContentRegionAvail().x));
        for (std::size_t i = 0; i < plan_.rivals.size(); ++i) {
            const IdScope scope(i);
            fieldLabel(fmt::format("Variant {}", i + 2));
            const bool removes =
                iconButton(Icon::Remove, "Remove " + plan_.rivals[i].name, "Leave it out");
            ImGui::SameLine();
            label(ellipsised(plan_.rivals[i].name, ImGui::GetContentRegionAvail().x));
            if (removes) {
                plan_.rivals.erase(plan_.rivals.begin() + static_cast<std::ptrdiff_t>(i));
                break;
            }
        }
    }

    void drawAdding(Actions& actions) {
        if (plan_.rivals.size() + 1 >= io::kMaxPageVariants) {
            return;
        }
        std::vector<PageRival> offers = offers_;
        std::erase_if(offers, [this](const PageRival& offer) { return plan_.has(offer.name); });
        std::vector<std::string> options = labelsOf(offers, &PageRival::name);
        options.emplace_back("Another file…");
        fieldLabel("Test against");
        const std::optional<std::size_t> picked =
            choice("Test against", "Choose a variant", options);
        if (picked && *picked < offers.size()) {
            plan_.rivals.push_back(offers[*picked]);
        } else if (picked) {
            actions.add([self = shared_from_this()](Dialogs& dialogs) {
                dialogs.chooseFile(
                    {FileUse::Open, "Test against", {}, [self](const io::Path& path) {
                         self->plan_.rivals.push_back(rivalIn(path));
                     }});
            });
        }
    }

    Modals& modals_;
    PagePlan plan_;
    std::vector<PageRival> offers_;
};

}  // namespace

Modal webPageDialog(Modals& modals, const OpenFile& file, const Library& library) {
    return {"Share as a web page", 32,
            [dialog = std::make_shared<WebPageDialog>(modals, file, library)](
                bool /*appearing*/, Actions& actions) { dialog->draw(actions); }};
}

}  // namespace minolab::editor
