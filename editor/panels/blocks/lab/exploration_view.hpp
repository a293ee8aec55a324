// What Sweep and Tune show: the response to one rule, and a button that uses a value.
#pragma once

#include <memory>
#include <optional>

#include "model/action.hpp"
#include "model/lab/answers.hpp"
#include "model/lab/lab.hpp"

namespace minolab::editor {

class ExplorationView {
public:
    explicit ExplorationView(const Lab& lab) : lab_(lab) {}

    void draw(const std::shared_ptr<const Exploration>& exploration, Actions& actions);

private:
    void drawApply(const playtest::Dial& dial, double position, Actions& actions);
    void drawSamples(const Exploration& exploration, const playtest::Target& shown);
    bool isInUse(const playtest::Dial& dial, double position) const;

    const Lab& lab_;
    std::shared_ptr<const Exploration> shown_;
    std::optional<double> chosen_;
};

}  // namespace minolab::editor
