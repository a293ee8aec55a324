#include "io/fumen/page.hpp"

#include <algorithm>

namespace minolab::io::fumen {
namespace {

constexpr std::string_view kMinoLetters = "_ILOZTJSX";

/// In the order of `kTetrominoes`, from the centre.
constexpr std::array<std::array<Point, 4>, 7> kSpawnCells = {{
    {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
    {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}},
    {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},
    {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},
    {{{-1, 1}, {-1, 0}, {0, 0}, {1, 0}}},
    {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},
}};

void removeFullRows(Field& field) {
    int kept = 0;
    for (int y = 0; y < kHeight; ++y) {
        if (std::ranges::count(field.row(y), Mino::Empty) > 0) {
            field.row(kept++) = field.row(y);
        }
    }
    for (int y = kept; y < kHeight; ++y) {
        field.row(y) = {};
    }
}

}  // namespace

char letterOf(Mino mino) {
    return kMinoLetters[static_cast<std::size_t>(mino)];
}

std::optional<Mino> minoFor(char letter) {
    const std::size_t code = kMinoLetters.find(letter);
    return code == std::string_view::npos ? std::nullopt : std::optional(static_cast<Mino>(code));
}

int Field::stackHeight() const {
    int top = kHeight;
    while (top > 0 && row(top - 1) == Row{}) {
        --top;
    }
    return top;
}

std::vector<Point> Piece::cells() const {
    std::vector<Point> cells;
    for (Point offset : kSpawnCells[static_cast<std::size_t>(type) - 1]) {
        for (std::size_t turn = 0; turn < indexOf(rotation); ++turn) {
            offset = {offset.y, -offset.x};
        }
        cells.push_back(centre + offset);
    }
    return cells;
}

bool Piece::isInField() const {
    return Field::contains(centre) && std::ranges::all_of(cells(), Field::contains);
}

Field fieldAfter(const Page& page) {
    Field field = page.field;
    if (!page.lock) {
        return field;
    }
    if (page.piece) {
        for (const Point cell : page.piece->cells()) {
            field.at(cell) = page.piece->type;
        }
    }
    removeFullRows(field);
    if (page.rise) {
        for (int y = kHeight - 1; y >= 0; --y) {
            field.row(y) = field.row(y - 1);
        }
        field.row(kGarbageRow) = {};
    }
    for (int y = 0; page.mirror && y < kHeight; ++y) {
        std::ranges::reverse(field.row(y));
    }
    return field;
}

std::optional<Piece> pieceCovering(const std::vector<Point>& cells, blocks::Orientation likely) {
    auto rotations = blocks::kOrientations;
    std::swap(rotations[0], rotations[indexOf(likely)]);
    for (const Mino type : kTetrominoes) {
        for (const blocks::Orientation rotation : rotations) {
            for (const Point centre : cells) {
                const Piece piece{type, rotation, centre};
                if (std::ranges::is_permutation(piece.cells(), cells)) {
                    return piece;
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace minolab::io::fumen
