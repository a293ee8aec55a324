#include "panels/puzzle/solutions_panel.hpp"

#include <utility>

#include "widgets/controls.hpp"

namespace minolab::editor {

void SolutionsPanel::addCommands(Commands& commands) {
    commands.push_back({.menu = Menu::Play,
                        .label = "Find all solutions",
                        .run = [this](Jobs& jobs, Layout& layout) {
                            followFile();
                            layout.show(kName);
                            view_ = View::Gallery;
                            gallery_.start(fields_.query(false), jobs);
                        }});
}

void SolutionsPanel::followFile() {
    if (std::exchange(timesOpened_, file_.timesOpened()) != file_.timesOpened()) {
        fields_.forgetLevel();
        gallery_.forget();
        chance_.forget();
        cover_.forget();
    }
}

void SolutionsPanel::draw(Actions& actions) {
    followFile();
    if (const auto tab = tabStrip("Solutions: ", {"Gallery", "Chance", "Cover"},
                                  static_cast<std::size_t>(view_))) {
        view_ = static_cast<View>(*tab);
    }
    fields_.draw(view_ == View::Cover);
    const search::Query query = fields_.query(view_ == View::Cover);
    switch (view_) {
        case View::Gallery: gallery_.draw(query, actions); break;
        case View::Chance: chance_.drawChance(query, actions); break;
        case View::Cover: cover_.drawCover(query, actions); break;
    }
}

}  // namespace minolab::editor
