#include "panels/fruit/brush.hpp"

#include <cmath>

#include "base/painting.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

constexpr Key kKeypadZero{320};

/// 0 for the keys that make a gap.
std::optional<fruit::Digit> digitTyped(Key key) {
    for (const Key zero : {keyOf('0'), kKeypadZero}) {
        const int digit = static_cast<int>(key) - static_cast<int>(zero);
        if (digit >= 0 && digit <= fruit::kMaxDigit) {
            return static_cast<fruit::Digit>(digit);
        }
    }
    return key == Key::Space ? std::optional(fruit::kGap) : std::nullopt;
}

}  // namespace

void FruitBrush::draw() {
    if (!section("Paint")) {
        return;
    }
    constexpr int kInksARow = 6;
    const float side = std::min(em(2.2F), std::floor(ImGui::GetContentRegionAvail().x / kInksARow));
    constexpr std::array<fruit::Digit, 11> kInks = {1, 2, 3, 4,         5,          6,
                                                    7, 8, 9, kAnyDigit, fruit::kGap};
    for (std::size_t i = 0; i < kInks.size(); ++i) {
        if (i % kInksARow != 0) {
            ImGui::SameLine(0, 0);
        }
        drawInk(kInks[i], side);
    }
    if (session_.isEditingStart()) {
        const float width = shareOfLine(2);
        if (button("Deal all", "Put a random digit in every cell", {.width = width})) {
            paintAll(kAnyDigit);
        }
        ImGui::SameLine();
        if (button("Empty", "Make every cell a gap", {.width = width})) {
            paintAll(fruit::kGap);
        }
    } else if (toggleButton("Paint in this game", paintsGame_,
                            "The mouse paints in place of dragging (B). The level stays as it is.",
                            kFullWidth)) {
        paintsGame_ = !paintsGame_;
    }
    if (isInHand()) {
        dimText("Left paints, right erases. Or type digits at the cursor; 0 is a gap.");
    }
}

void FruitBrush::drawInk(fruit::Digit ink, float side) {
    const bool isDigit = ink != fruit::kGap && ink != kAnyDigit;
    const std::string special = ink == fruit::kGap ? "gap" : "random";
    Canvas swatch("Ink " + (isDigit ? std::to_string(ink) : special), {side, side});
    const Box box = swatch.area().inset(side / 10);
    if (isDigit) {
        drawFruit(swatch.scene(), {{ink, box}}, session_.rules()->settings().board.fruit);
    } else {
        tooltip(ink == fruit::kGap ? "A gap" : "A random digit, by the rules' weights");
        swatch.scene().outline(box.inset(1), palette().dimText, 1, box.width / 2 - 1);
        swatch.text(box.centre(), ink == kAnyDigit ? "?" : "", palette().text, Font::Bold,
                    kCentred);
    }
    if (ink == ink_ && isInHand()) {
        swatch.scene().outline(swatch.area(), palette().text, 1, em(0.25F));
    }
    if (swatch.pressed()) {
        ink_ = ink;
        // Before a game has begun, it is the level that people mean to paint.
        if (!isInHand() && session_.timeline().lastFrame() == 0) {
            session_.setMode(Mode::EditingStart);
        }
        paintsGame_ = !session_.isEditingStart();
    }
}

void FruitBrush::addCommands(Commands& commands) {
    commands.push_back(switchCommand(Menu::Paint, "Paint in this game", paintsGame_, plain('B')));
    commands.push_back({Menu::Paint, "Deal every cell", {}, [this] { paintAll(kAnyDigit); }});
    commands.push_back({Menu::Paint, "Empty the board", {}, [this] { paintAll(fruit::kGap); }});
}

void FruitBrush::useOn(const TrayView& view) {
    const std::shared_ptr<Lineage>& level = context_.workspace.project().level().lineage;
    if (std::exchange(level_, level) != level) {
        cursor_ = kTopLeft;
    }
    // Whoever leaves the start does so to play it.
    paintsGame_ = paintsGame_ && !session_.isEditingStart();
    const Canvas& canvas = view.canvas;
    const Point at = view.pointedCell();
    const bool isOnBoard = view.board.size().contains(at);
    const float corner = view.grid.cell / 5;
    if (canvas.hovered() && isOnBoard) {
        view.canvas.scene().outline(view.grid.boxOf(at), {palette().text, 0.6F}, 1, corner);
    }
    if ((canvas.held() || canvas.held(ImGuiMouseButton_Right)) && ImGui::IsMousePosValid()) {
        if (at != strokeEnd_) {
            std::vector<Point> cells = lineBetween(strokeEnd_.value_or(at), at);
            std::erase(cells, strokeEnd_);
            paint(cells, canvas.held() ? ink_ : fruit::kGap);
        }
        strokeEnd_ = at;
        cursor_ = isOnBoard ? at : cursor_;
    } else {
        strokeEnd_.reset();
    }
    view.canvas.scene().outline(view.grid.boxOf(cursor()), palette().accent, em(0.14F), corner);
}

bool FruitBrush::onKey(KeyEvent event) {
    if (!isInHand() || event.action == KeyAction::Release || event.meaning.ctrl) {
        return false;
    }
    if (const std::optional<fruit::Digit> digit = digitTyped(event.place)) {
        paint({cursor()}, *digit);
        moveCursor(1);
        return true;
    }
    const int row = session_.state().grid.size().width;
    switch (event.place) {
        case Key::Left: moveCursor(-1); break;
        case Key::Right: moveCursor(1); break;
        case Key::Up: moveCursor(-row); break;
        case Key::Down: moveCursor(row); break;
        case Key::Backspace: moveCursor(-1); [[fallthrough]];
        case Key::Delete: paint({cursor()}, fruit::kGap); break;
        default: return false;
    }
    return true;
}

void FruitBrush::paint(const std::vector<Point>& cells, fruit::Digit ink) {
    fruit::Grid board = session_.state().grid;
    for (const Point cell : cells) {
        if (!board.size().contains(cell)) {
            continue;
        }
        const fruit::Digit digit = ink == kAnyDigit ? session_.rules()->deal(random_) : ink;
        board.set(cell, digit);
        if (!session_.isEditingStart()) {
            session_.apply("Paint in the game", {cell, digit});
        }
    }
    // A dealt board becomes the level's own with the first stroke.
    if (session_.isEditingStart() && board != session_.state().grid) {
        session_.edit("Paint", [&](io::FruitDocument& level) { level.start.board = board; });
    }
}

void FruitBrush::paintAll(fruit::Digit ink) {
    session_.setMode(Mode::EditingStart);
    paint(cellsIn(session_.state().grid.bounds()), ink);
}

Point FruitBrush::cursor() const {
    const Rect bounds = session_.state().grid.bounds();
    return {std::min(cursor_.x, bounds.right), std::min(cursor_.y, bounds.top)};
}

void FruitBrush::moveCursor(int cells) {
    const Size size = session_.state().grid.size();
    const int count = size.width * size.height;
    const int from = (size.height - 1 - cursor().y) * size.width + cursor().x;
    const int to = (from + cells + count) % count;
    cursor_ = {to % size.width, size.height - 1 - to / size.width};
}

}  // namespace minolab::editor
