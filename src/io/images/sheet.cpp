#include "io/images/sheet.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/painting.hpp"
#include "base/text.hpp"
#include "io/fumen/format.hpp"
#include "io/images/raster.hpp"
#include "io/text/encoding.hpp"

namespace minolab::io {
namespace {

constexpr std::int64_t kMostSheetPixels = 50'000'000;
constexpr int kFewestSheetRows = 4;
constexpr std::size_t kMostCaptionLines = 3;
/// In characters of ordinary width.
constexpr int kCaptionWidth = 32;

/// The page's number and comment, broken at spaces where it can be.
std::vector<std::string> captionOf(const fumen::Page& page, std::size_t number) {
    std::vector<std::string> lines = {fmt::format("{}.", number)};
    const auto widthOf = [](std::string_view text) {
        // A character of three bytes or more is most likely a wide one.
        return std::ranges::count_if(text, startsCharacter) +
               std::ranges::count_if(text, [](unsigned char byte) { return byte >= 0xE0; });
    };
    for (const std::string_view word : splitWords(page.comment)) {
        if (widthOf(word) <= kCaptionWidth &&
            widthOf(lines.back()) + widthOf(word) >= kCaptionWidth) {
            lines.emplace_back();
        } else {
            lines.back() += ' ';
        }
        for (const char byte : word) {
            if (startsCharacter(byte) && widthOf(lines.back()) >= kCaptionWidth) {
                lines.emplace_back();
            }
            lines.back() += byte;
        }
    }
    if (lines.size() > kMostCaptionLines) {
        lines.resize(kMostCaptionLines);
        lines.back() += "…";
    }
    return lines;
}

/// What every page of a sheet is given, so that they line up.
struct PageRoom {
    int rows = kFewestSheetRows;
    bool hasGarbage = false;
    int captionLines = 1;

    explicit PageRoom(const fumen::Pages& pages) {
        for (std::size_t index = 0; index < pages.size(); ++index) {
            const fumen::Page& page = pages[index];
            rows = std::max(rows, std::min(rowsUsedBy(page) + 1, fumen::kHeight));
            hasGarbage = hasGarbage || page.field.row(fumen::kGarbageRow) != fumen::Field::Row{};
            captionLines =
                std::max(captionLines, static_cast<int>(captionOf(page, index + 1).size()));
        }
    }

    int floorToCaption() const { return hasGarbage ? 1 : 0; }
    /// With a cell's gap after it.
    Size cells() const { return {fumen::kWidth + 1, rows + floorToCaption() + captionLines + 1}; }
};

}  // namespace

Colour colourOf(fumen::Mino mino) {
    // In the order of the cell codes.
    constexpr std::array<std::uint32_t, 9> kColours = {
        0x000000, 0x2FC6E8, 0xF5922F, 0xF5D33B, 0xEE4B55, 0xB05FE0, 0x4472F0, 0x5CCB4F, 0x8A8F98};
    return Colour::fromRgb(kColours[static_cast<std::size_t>(mino)]);
}

int rowsUsedBy(const fumen::Page& page) {
    int rows = page.field.stackHeight();
    for (const Point cell : page.piece ? page.piece->cells() : std::vector<Point>{}) {
        rows = std::max(rows, std::min(cell.y + 1, fumen::kHeight));
    }
    return rows;
}

void drawPage(scene::Scene& scene, const scene::GridView& grid, const fumen::Page& page,
              const scene::Palette& palette, bool withGarbageRow) {
    const int lowest = withGarbageRow ? fumen::kGarbageRow : 0;
    const Rect shown{0, lowest, fumen::kWidth - 1, grid.size.height - 1};
    scene.fill(grid.boxOf(shown), palette.board);
    drawGridLines(scene, grid, grid.size.height, palette.grid);
    for (const Point cell : cellsIn(shown)) {
        if (const fumen::Mino mino = page.field.at(cell); mino != fumen::Mino::Empty) {
            // As in fumen, the field is darker than the piece.
            scene.block(grid.boxOf(cell),
                        scene::mix(palette.shown(colourOf(mino)), palette.board, 0.3F));
        }
    }
    if (withGarbageRow) {
        const scene::Box field = grid.bounds();
        scene.fill({field.x, field.bottom() - 1, field.width, 2}, palette.dimText);
    }
    if (!page.piece) {
        return;
    }
    for (const Point cell : page.piece->cells()) {
        if (grid.size.contains(cell)) {
            scene.block(grid.boxOf(cell), palette.shown(colourOf(page.piece->type)));
            scene.outline(grid.boxOf(cell), palette.text,
                          std::max(1.0F, std::round(grid.cell / 16)));
        }
    }
}

Exported writeSheet(const Content& content, const ExportOptions& options, Progress& progress) {
    Notes notes;
    const fumen::Pages pages = pagesOf(content, notes);
    const PageRoom room(pages);
    const Size each = room.cells();
    const auto count = static_cast<int>(pages.size());
    // A little wider than it is tall.
    const int across = std::clamp(
        static_cast<int>(std::ceil(std::sqrt(1.5 * count * each.height / each.width))), 1, count);
    const int side = std::clamp(options.animation.cellPixels, kMinCellPixels, kMaxCellPixels);
    const Size size{(across * each.width + 1) * side,
                    (((count - 1) / across + 1) * each.height + 1) * side};
    if (std::int64_t{size.width} * size.height > kMostSheetPixels) {
        throw InputError(Place{},
                         fmt::format("a sheet of {} would be {} × {} pixels, and may have {} "
                                     "million; use smaller cells, or fewer pages",
                                     counted(count, "page"), size.width, size.height,
                                     kMostSheetPixels / 1'000'000));
    }
    const scene::Palette palette = scene::darkPalette();
    const auto pixels = [side](int cells) { return static_cast<float>(cells * side); };
    scene::Scene sheet;
    for (int index = 0; index < count; ++index) {
        const Point corner{1 + index % across * each.width, 1 + index / across * each.height};
        const scene::GridView grid{{fumen::kWidth, room.rows},
                                   {pixels(corner.x), pixels(corner.y + room.rows)},
                                   pixels(1)};
        drawPage(sheet, grid, pages[index], palette, room.hasGarbage);
        scene::Box line{pixels(corner.x),
                        grid.bottomLeft.y + pixels(room.floorToCaption()) + grid.cell / 4,
                        pixels(fumen::kWidth), grid.cell * 0.7F};
        for (std::string& words : captionOf(pages[index], index + 1)) {
            sheet.caption(line, std::move(words), palette.text);
            line.y += grid.cell * 0.85F;
        }
    }
    return {progress.cancelled() ? "" : encodePng(rasterise(sheet, size)), std::move(notes)};
}

}  // namespace minolab::io
