// What Sweep and Tune show: the response to one rule, and a button that uses a value.
#pragma once

#include "model/lab/lab.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

class ExplorationView {
public:
    ExplorationView(Context& context, Lab& lab) : context_(context), lab_(lab) {}

    void draw(const std::shared_ptr<const Exploration>& exploration);

private:
    void drawApply(const playtest::Dial& dial, double position);
    void drawSamples(const Exploration& exploration, const playtest::Target& shown);
    bool isInUse(const playtest::Dial& dial, double position) const;

    Context& context_;
    Lab& lab_;
    std::shared_ptr<const Exploration> shown_;
    std::optional<double> chosen_;
};

}  // namespace minolab::editor
