// One game of either kind, as the page plays, draws and hears it.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "scene/picture.hpp"

namespace minolab::web {

struct View {
    scene::Box area;
    float em = 0;
    double seconds = 0;                 ///< Since the last picture.
    std::optional<scene::Box> outline;  ///< Being dragged round fruit.
};

class PageGame {
public:
    virtual ~PageGame() = default;

    /// `input` is a line of an inputs file without its count. Returns whether the game is over.
    virtual bool tick(std::string_view input) = 0;
    /// A replay's live edits, by which tests play the pinned replays: other rules, or a change.
    virtual void adopt(std::string_view setup) = 0;
    virtual void apply(std::string_view change) = 0;
    /// The `Status` of src/web/page/engine.js.
    virtual nlohmann::json status() const = 0;

    virtual scene::GridView draw(scene::Scene& scene, const View& view) = 0;
    /// The input of letting go of an outline on the last picture; empty if it holds nothing.
    virtual std::string dragOf(scene::Box outline) const = 0;
    /// Those since the last call.
    virtual std::vector<scene::Cue> takeCues() = 0;
};

/// `setup` is as io/page/setup_json.hpp writes it, and is valid.
std::unique_ptr<PageGame> beginBlocks(std::string_view setup, Seed seed);
std::unique_ptr<PageGame> beginFruit(std::string_view setup, Seed seed);

}  // namespace minolab::web
