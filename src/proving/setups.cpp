#include "proving/setups.hpp"

#include <fmt/format.h>

#include "io/fumen/translator.hpp"
#include "search/solutions/tilings.hpp"
#include "search/solver/puzzle.hpp"

namespace minolab::proving {
namespace {

constexpr std::size_t kMostWays = 10'000;
constexpr std::size_t kMostFailingListed = 100;

void checkSetupSize(std::size_t pieces, const std::string& source) {
    if (pieces == 0) {
        throw InputError({source}, "it has no piece to build; place some, or paint them in colour");
    }
    if (pieces > search::kMostPlacedPieces) {
        throw InputError({source}, fmt::format("it has {} pieces; a setup may have at most {}",
                                               pieces, search::kMostPlacedPieces));
    }
}

/// The ways to divide the cells of one colour into that piece.
std::vector<search::Arrangement> divisionsOf(const blocks::Board& painted,
                                             const blocks::Rules& rules, blocks::PieceId piece) {
    const int lines = painted.stackHeight();
    blocks::Board others(painted.size());
    std::size_t cells = 0;
    for (int y = 0; y < lines; ++y) {
        for (int x = 0; x < painted.width(); ++x) {
            const bool isOwn = painted.at({x, y}).piece() == piece;
            others.set({x, y}, isOwn ? blocks::Cell{} : blocks::Cell::grey());
            cells += isOwn ? 1 : 0;
        }
    }
    if (cells == 0) {
        return {{}};
    }
    const search::PlacementFinder finder(rules);
    const search::Queues plenty(search::patternOf(blocks::Queue(cells, piece)), false,
                                search::kMostPlacedPieces, Progress());
    std::vector<search::Arrangement> ways;
    // A piece can only straddle rows that the finished setup fills.
    const auto isWhole = [&](const search::PlacedPiece& placed) {
        const auto rows = placed.rows();
        for (int y = rows.front().y; y < rows.back().y; ++y) {
            if (painted.row(y) != painted.fullRow() &&
                std::ranges::count(rows, y, &search::PlacedPiece::Row::y) == 0) {
                return false;
            }
        }
        return true;
    };
    Progress work;
    const auto keep = [&](std::span<const search::PlacedPiece> pieces) {
        if (std::ranges::all_of(pieces, isWhole)) {
            ways.emplace_back(pieces.begin(), pieces.end());
        }
        if (ways.size() > kMostWays) {
            work.cancel();
        }
    };
    search::forEachTiling(
        {finder, others, plenty, lines}, 1, [&] { return keep; }, work, work);
    return ways;
}

}  // namespace

Setup setupOf(const io::fumen::Pages& pages, const blocks::Rules& rules,
              const std::string& source) {
    io::Notes notes;
    const io::fumen::Translator translator(rules, notes);
    const blocks::Board first = translator.boardOf(pages.front().field);
    if (pages.size() == 1 && !pages.front().piece) {
        return setupOf(first, rules, source);
    }
    search::Arrangement pieces;
    search::RowNumbers rows;
    blocks::Board board = first;
    for (const io::fumen::Page& page : pages) {
        const auto refuse = [&](std::string_view why) {
            throw InputError({source}, fmt::format("page {} {}", &page - pages.data() + 1, why));
        };
        if (!page.lock) {
            continue;
        }
        if (page.piece) {
            const blocks::Cell cell = translator.cellOf(page.piece->type);
            if (cell.isGrey()) {
                refuse("has a piece that these rules do not");
            }
            for (const Point at : page.piece->cells()) {
                if (!board.size().contains(at) || !board.at(at).isEmpty()) {
                    refuse("puts its piece outside the board, or on cells that are filled");
                }
                board.set(at, cell);
            }
            pieces.push_back(rows.placed(cell.piece(), page.piece->cells()));
        }
        if ((page.mirror || page.rise) && &page != &pages.back()) {
            refuse("mirrors or raises the field, which no player can");
        }
        rows.clear(board.fullRows());
        board.removeRows(board.fullRows());
    }
    checkSetupSize(pieces.size(), source);
    std::ranges::sort(pieces);
    return {first, {pieces}};
}

Setup setupOf(const blocks::Board& painted, const blocks::Rules& rules, const std::string& source) {
    Setup setup{painted, {{}}};
    for (const blocks::Piece& piece : rules.pieces) {
        const std::vector<search::Arrangement> divisions = divisionsOf(painted, rules, piece.id);
        if (divisions.empty() || divisions.size() * setup.ways.size() > kMostWays) {
            throw InputError(
                {source},
                fmt::format("its {} cells {}", rules.nameOf(piece.id),
                            divisions.empty()
                                ? "do not make whole pieces; paint grey what is there already"
                                : "divide into pieces in too many ways"));
        }
        std::vector<search::Arrangement> ways;
        for (const search::Arrangement& way : setup.ways) {
            for (const search::Arrangement& division : divisions) {
                ways.push_back(way);
                ways.back().insert(ways.back().end(), division.begin(), division.end());
            }
        }
        setup.ways = std::move(ways);
    }
    checkSetupSize(setup.ways.front().size(), source);
    for (const search::PlacedPiece& placed : setup.ways.front()) {
        std::ranges::for_each(placed.cells(), [&](Point cell) { setup.board.set(cell, {}); });
    }
    return setup;
}

Cover findCover(const blocks::Rules& rules, const std::vector<Setup>& setups,
                const blocks::Pattern& pattern, const CoverOptions& options, Progress& progress) {
    if (const std::string mechanics = search::unmodelledMechanics(rules, search::Timing::Ignored);
        !mechanics.empty()) {
        throw InputError({},
                         fmt::format("cover does not model {}, which these rules have", mechanics));
    }
    std::size_t pieces = 0;
    for (const Setup& setup : setups) {
        pieces = std::max(pieces, setup.ways.front().size());
    }
    const search::Queues queues(pattern, options.hold, static_cast<int>(pieces), progress);
    Cover cover{.queues = std::ssize(queues)};
    search::QueueSet any(queues.size());
    search::QueueSet all = queues.all();
    for (const Setup& setup : setups) {
        progress.report(static_cast<double>(cover.covered.size()) /
                        static_cast<double>(setups.size()));
        search::QueueSet building(queues.size());
        for (const search::Arrangement& way : setup.ways) {
            building.unite(
                queuesThatBuild(rules, setup.board, way, queues, options.drop, progress));
        }
        cover.covered.push_back(building.count());
        any.unite(building);
        all.intersect(building);
    }
    cover.any = any.count();
    cover.all = all.count();
    for (std::size_t i = 0; i < queues.size() && cover.failing.size() < kMostFailingListed; ++i) {
        if (!any.has(i)) {
            cover.failing.push_back(queues.at(i));
        }
    }
    return cover;
}

}  // namespace minolab::proving
