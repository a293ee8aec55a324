// How many solutions the level has, worked out again after each edit while it is painted.
#pragma once

#include <optional>
#include <string>

#include "model/jobs.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "panels/blocks/playfield.hpp"
#include "proving/soundness.hpp"

namespace minolab::editor {

class SolutionBadge {
public:
    SolutionBadge(const OpenFile& file, const Layout& layout) : file_(file), layout_(layout) {}

    void update(Jobs& jobs);
    /// At the top of the board.
    void drawOn(FieldView& field) const;
    /// The same figures, with what they rest on.
    void draw() const;

private:
    bool isWanted() const;

    const OpenFile& file_;
    const Layout& layout_;
    const BlocksSession& session_ = file_.sandbox<blocks::Game>().session;
    Level seen_;
    Job job_;
    Job firstLook_;  ///< A short count beside it, so that a long one shows something at once.
    std::optional<proving::Soundness> soundness_;
};

}  // namespace minolab::editor
