#include "panels/shared/what_if_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "model/rule_edits.hpp"
#include "panels/shared/rule_editor.hpp"
#include "search/playtest/dial.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

namespace {

template <Playable G>
std::string endingText(const typename G::State& state, Frame frame) {
    return fmt::format("Ended in frame {}: {}", frame, describe(state.ending));
}

}  // namespace

template <Playable G>
void WhatIfPanel<G>::update(Jobs& jobs) {
    if (!isComparing() || !compiled_.rules) {
        return;
    }
    const Timeline<G>& timeline = session_.timeline();
    const Basis now{session_.gameNumber(), timeline.revision(), timeline.lastFrame(),
                    compiled_.rules};
    Basis longer = basis_;
    longer.frames = now.frames;
    if (session_.isPlaying() && now == longer) {
        // In play the other game only keeps up; the search waits for a pause.
        for (auto* other = comparison_ ? &comparison_->other : nullptr;
             other != nullptr && other->lastFrame() < now.frames;) {
            other->seek(other->lastFrame());
            if (G::isOver(other->state())) {
                break;
            }
            other->play(timeline.recording().inputs.at(other->frame() + 1));
        }
    } else if (std::exchange(basis_, now) != now) {
        job_ = jobs.start(
            "Comparing the rules",
            [recording = timeline.recording(), rules = now.rules,
             before = keepsEdits_ ? base_ : std::nullopt](Progress& progress) {
                const Recording<G> other = before ? io::withChange(recording, *before, rules->spec)
                                                  : underRules(recording, rules);
                return Comparison{io::whatIf(recording, other, progress), Timeline<G>(other)};
            },
            [this](Comparison comparison) { comparison_ = std::move(comparison); });
    }
}

template <Playable G>
void WhatIfPanel<G>::draw(Actions& actions) {
    chooseBase(actions);
    if (isComparing()) {
        editOtherRules();
        drawAnswer(actions);
    } else {
        dimText(
            "Plays this game's inputs under other rules, side by side, and finds the first frame "
            "that differs.");
    }
}

template <Playable G>
void WhatIfPanel<G>::chooseBase(Actions& actions) {
    enum Choice : std::size_t { Nothing, TheseRules, AsSaved, FirstPreset };
    std::vector<std::string> names = {"Nothing", "These rules, with a change", "The file as saved"};
    std::vector<std::string> addresses;
    for (const io::CatalogueEntry& entry : library_) {
        if (entry.header.gameName() == G::kName && entry.header.kind != io::FileKind::Pack) {
            names.push_back(entry.path ? entry.name : entry.title);
            addresses.push_back(entry.address());
        }
    }
    fieldLabel("Compare with", "Plays the same inputs under other rules, beside this game");
    const auto picked = choice("What-if rules", isComparing() ? baseName_ : names[Nothing], names);
    if (!picked) {
        return;
    }
    actions.add([this, index = *picked, name = names[*picked], addresses] {
        base_.reset();
        comparison_.reset();
        if (index == Nothing) {
            return;
        }
        if (index >= FirstPreset) {
            spec_ = io::load<G>(addresses[index - FirstPreset]).spec;
        } else {
            spec_ = index == AsSaved ? session_.original().spec : session_.rules()->spec;
        }
        base_ = spec_;
        keepsEdits_ = index == TheseRules;
        baseName_ = name;
        opened_ = file_.timesOpened();
        editedRules_.clear();
        compileOther();
    });
}

template <Playable G>
void WhatIfPanel<G>::editOtherRules() {
    const auto& table = G::ruleTable(base_->settings);
    for (const std::size_t index : editedRules_) {
        const auto& rule = table[index];
        if (const auto edited = editRule(rule, rule.get(spec_.settings), rule.get(base_->settings),
                                         G::frameRate(*session_.rules()))) {
            setRule(spec_.settings, rule, *edited);
            compileOther();
        }
    }
    std::vector<std::string> labels;
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (table[i].applies(spec_.settings) && table[i].key() != "script.lua" &&
            std::ranges::count(editedRules_, i) == 0) {
            labels.push_back(playtest::fullLabelOf(table[i]));
            indices.push_back(i);
        }
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (const auto picked = choice("What-if rule", "Change a rule of the other game…", labels)) {
        editedRules_.push_back(indices[*picked]);
    }
}

template <Playable G>
void WhatIfPanel<G>::drawAnswer(Actions& actions) {
    constexpr std::size_t kMostCauses = 6;
    constexpr std::size_t kLongestFact = 48;
    if (!compiled_.rules) {
        faultList(compiled_.diagnostics);
        return;
    }
    if (!comparison_ || job_.running() || session_.isPlaying()) {
        dimText(job_.running() ? "Comparing…" : "Pause to find the first difference.");
        return;
    }
    const io::WhatIf& answer = comparison_->answer;
    const Timeline<G>& timeline = session_.timeline();
    const auto tellEnding = [](const char* side, const Timeline<G>& game) {
        if (G::isOver(game.state())) {
            dimText(
                fmt::format("{}: {}.", side, lowerCase(endingText<G>(game.state(), game.frame()))));
        }
    };
    tellEnding("This game", timeline);
    tellEnding("The other game", comparison_->other);
    if (!answer.divergence) {
        text("The two games are the same in every frame.", palette().good);
        return;
    }
    if (button(fmt::format("Go to the first difference, frame {}", answer.divergence->frame), {},
               {.emphasis = Emphasis::Primary, .width = kFullWidth, .name = "First difference"})) {
        actions.seek<G>(answer.divergence->frame);
    }
    for (const FactChange& fact : answer.divergence->facts) {
        // Such as a whole board, which the playfield shows better.
        const bool isLong = std::max(fact.first.size(), fact.second.size()) > kLongestFact;
        text(isLong ? fact.label + " differs"
                    : fmt::format("{}: {} → {}", fact.label, fact.first, fact.second));
    }
    dimText(answer.causes.empty() ? "No one rule is behind it. These differ:" : "Because of:");
    const auto& causes = answer.causes.empty() ? answer.changes : answer.causes;
    for (std::size_t i = 0; i < std::min(causes.size(), kMostCauses); ++i) {
        text(fmt::format("{}: {} → {}", causes[i].label, causes[i].first, causes[i].second),
             palette().warning);
    }
    if (causes.size() > kMostCauses) {
        dimText(fmt::format("and {} more", causes.size() - kMostCauses));
    }
}

template <Playable G>
void WhatIfPanel<G>::drawOtherGame(Canvas& canvas, Box area) {
    canvas.scene().fill({area.x, area.y, 1, area.height}, palette().line);
    canvas.text({area.centre().x, area.y}, ellipsised("What if: " + baseName_, area.width),
                palette().warning, Font::Normal, {0.5F, 1.2F});
    if (comparison_) {
        Timeline<G>& other = comparison_->other;
        other.seek(session_.timeline().frame());
        picture_(canvas, area, *other.rules(), other.state());
        if (G::isOver(other.state())) {
            canvas.text({area.centre().x, area.bottom()},
                        endingText<G>(other.state(), other.frame()), palette().warning, Font::Small,
                        {0.5F, 1});
        }
    }
}

template <Playable G>
void WhatIfPanel<G>::compileOther() {
    compiled_ = G::compile(spec_);
}

template class WhatIfPanel<blocks::Game>;
template class WhatIfPanel<fruit::Game>;

}  // namespace minolab::editor
