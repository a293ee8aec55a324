#include "search/solutions/tilings.hpp"

#include <fmt/format.h>

#include <atomic>
#include <bit>

#include "base/diagnostic.hpp"
#include "base/threads.hpp"
#include "search/chance/cell_set.hpp"

namespace minolab::search {
namespace {

constexpr std::size_t kMostTiles = 200'000;
/// For the tables of all threads together: 32 MB.
constexpr std::size_t kMostDeadEnds = std::size_t{1} << 22U;
/// Threads share the work by the first this many pieces of a tiling.
constexpr std::size_t kPiecesOfAShare = 2;

/// A piece in the gaps.
struct Tile {
    PlacedPiece placed;
    blocks::RowSet rows = 0;
    blocks::RowSet straddled = 0;  ///< These must clear before it comes.
};

/// Lists every tile: each form, in each column, with its rows spread in every way.
class TileLister {
public:
    explicit TileLister(const TilingQuestion& question) : question_(question) {}

    std::vector<Tile> list() {
        for (const blocks::PieceId piece : question_.queues.pieces()) {
            const PiecePlan& plan = question_.finder.plan(piece);
            const std::span forms = std::span(plan.forms).first(plan.formsInPlay());
            piece_ = piece;
            isSolid_ = std::ranges::all_of(forms, [](const Form& form) {
                return std::ranges::count(std::span(form.shape.rows).first(form.shape.height), 0) ==
                       0;
            });
            for (const Form& form : forms) {
                for (int x = 0; &form == &forms[form.twin] && x < form.columns; ++x) {
                    spread(form.shape, x, 0, 0);
                }
            }
        }
        // Forms with empty rows in them can cover the same cells in several ways.
        std::ranges::sort(tiles_, {}, &Tile::placed);
        const auto isRepeat = [](const Tile& a, const Tile& b) { return a.placed == b.placed; };
        tiles_.erase(std::unique(tiles_.begin(), tiles_.end(), isRepeat), tiles_.end());
        return std::move(tiles_);
    }

private:
    void spread(const blocks::Shape& shape, int left, int row, int lowest) {
        if (row == shape.height) {
            keep();
            return;
        }
        const blocks::RowBits cells = blocks::RowBits{shape.rows[row]} << left;
        for (int y = lowest; y < question_.lines; ++y) {
            if ((question_.board.row(y) & cells) != 0) {
                continue;
            }
            const std::size_t before = cells_.size();
            for (blocks::RowBits rest = cells; rest != 0; rest &= rest - 1) {
                cells_.push_back({std::countr_zero(rest), y});
            }
            spread(shape, left, row + 1, y + 1);
            cells_.resize(before);
        }
    }

    void keep() {
        if (tiles_.size() == kMostTiles) {
            throw InputError({"lines"},
                             fmt::format("pieces could lie in more than {} ways in {} rows; "
                                         "choose fewer rows",
                                         kMostTiles, question_.lines));
        }
        Tile tile{{piece_, cells_}};
        for (const Point cell : cells_) {
            tile.rows |= blocks::RowSet{1} << cell.y;
        }
        const blocks::RowSet lowest = tile.rows & (~tile.rows + 1);
        tile.straddled = isSolid_ ? (std::bit_floor(tile.rows) - lowest) & ~tile.rows : 0;
        tiles_.push_back(tile);
    }

    const TilingQuestion& question_;
    blocks::PieceId piece_ = blocks::PieceId::None;
    bool isSolid_ = true;
    std::vector<Point> cells_;
    std::vector<Tile> tiles_;
};

/// The gaps and the tiles as sets of cells. Cells are numbered column by column, so filling the
/// first gap each time keeps the filled part compact.
template <class Cells>
struct TileTable {
    struct Entry {
        Cells cells;
        const Tile* tile = nullptr;
    };

    TileTable(const TilingQuestion& question, const std::vector<Tile>& tiles, int left, int width)
        : byFirstCell(static_cast<std::size_t>(width) * question.lines) {
        const auto setOf = [&](Point at) {
            return Cells(1) << ((at.x - left) * question.lines + at.y);
        };
        for (int y = 0; y < question.lines; ++y) {
            for (int x = left; x < left + width; ++x) {
                gaps = question.board.at({x, y}).isEmpty() ? gaps | setOf({x, y}) : gaps;
            }
        }
        for (const Tile& tile : tiles) {
            Cells cells;
            for (const Point cell : tile.placed.cells()) {
                cells = cells | setOf(cell);
            }
            byFirstCell[Cells(cells).takeFirst()].push_back({cells, &tile});
        }
    }

    Cells gaps;
    std::vector<std::vector<Entry>> byFirstCell;
};

/// One thread's search.
template <class Cells>
class Tiler {
public:
    Tiler(const TilingQuestion& question, const TileTable<Cells>& table, std::size_t deadEnds,
          std::atomic<std::size_t>& nextShare, TilingVisitor visit, const Progress& work,
          Progress& shown)
        : queues_(question.queues),
          table_(table),
          nextShare_(nextShare),
          visit_(std::move(visit)),
          work_(work),
          shown_(shown),
          deadEnds_(deadEnds),
          clearedAfter_(queues_.mostPlayed() + 1U, std::vector<blocks::RowSet>(question.lines)) {
        for (const blocks::PieceId piece : queues_.pieces()) {
            left_[indexOf(piece)] = queues_.mostOf(piece);
        }
    }

    void run() {
        ownShare_ = nextShare_++;
        fill(table_.gaps, Handful::Empty);
    }

private:
    using Entry = typename TileTable<Cells>::Entry;

    /// False only if these gaps cannot be filled after these pieces, however those lie.
    bool fill(const Cells& gaps, Handful handful) {
        const bool isShare =
            chosen_.size() == kPiecesOfAShare || (!gaps.any() && chosen_.size() < kPiecesOfAShare);
        if (work_.cancelled() || (isShare && sharesMet_++ != ownShare_)) {
            return true;
        }
        const bool mayFill = gaps.any() ? fillFirstGap(gaps, handful) : finish(handful);
        if (isShare) {
            ownShare_ = nextShare_++;
        }
        return mayFill;
    }

    bool finish(Handful handful) {
        if (!queues_.canOpenWith(handful)) {
            return false;
        }
        visit_(chosen_);
        return true;
    }

    bool fillFirstGap(const Cells& gaps, Handful handful) {
        const std::uint64_t key = gaps.hash(scramble(static_cast<std::uint64_t>(handful) + 1));
        std::uint64_t& deadEnd = deadEnds_[key & (deadEnds_.size() - 1)];
        if (std::ssize(chosen_) == queues_.mostPlayed() || deadEnd == key) {
            return false;
        }
        const std::vector<Entry>& entries = table_.byFirstCell[Cells(gaps).takeFirst()];
        bool mayFill = false;
        for (const Entry& entry : entries) {
            if (chosen_.empty()) {
                shown_.report(static_cast<double>(&entry - entries.data()) /
                              static_cast<double>(entries.size()));
            }
            if ((entry.cells & ~gaps).any()) {
                continue;
            }
            const blocks::PieceId piece = entry.tile->placed.piece();
            int& left = left_[indexOf(piece)];
            if (left == 0) {
                continue;
            }
            if (!orderClears(*entry.tile)) {
                mayFill = true;
                continue;
            }
            --left;
            chosen_.push_back(entry.tile->placed);
            mayFill = fill(gaps & ~entry.cells, with(handful, piece)) || mayFill;
            chosen_.pop_back();
            ++left;
        }
        // Above the shares every thread must take the same path, or they would count differently.
        if (!mayFill && chosen_.size() >= kPiecesOfAShare) {
            deadEnd = key;
        }
        return mayFill;
    }

    /// The rows that a tile straddles clear before its own. False if that closes a circle.
    bool orderClears(const Tile& tile) {
        const std::vector<blocks::RowSet>& known = clearedAfter_[chosen_.size()];
        std::vector<blocks::RowSet>& next = clearedAfter_[chosen_.size() + 1];
        blocks::RowSet later = tile.rows;
        for (blocks::RowSet rows = tile.rows; tile.straddled != 0 && rows != 0; rows &= rows - 1) {
            later |= known[std::countr_zero(rows)];
        }
        if ((later & tile.straddled) != 0) {
            return false;
        }
        for (std::size_t y = 0; y < known.size(); ++y) {
            const bool isEarlier = ((known[y] | blocks::RowSet{1} << y) & tile.straddled) != 0;
            next[y] = known[y] | (isEarlier ? later : 0);
        }
        return true;
    }

    const Queues& queues_;
    const TileTable<Cells>& table_;
    std::atomic<std::size_t>& nextShare_;
    TilingVisitor visit_;
    const Progress& work_;
    Progress& shown_;
    std::vector<std::uint64_t> deadEnds_;
    /// By the number of tiles chosen, and by row: the rows that must clear later than it.
    std::vector<std::vector<blocks::RowSet>> clearedAfter_;
    std::array<int, blocks::kPieceIdCount> left_{};
    std::vector<PlacedPiece> chosen_;
    std::size_t sharesMet_ = 0;
    std::size_t ownShare_ = 0;
};

}  // namespace

void forEachTiling(const TilingQuestion& question, int threads,
                   const std::function<TilingVisitor()>& makeVisitor, const Progress& work,
                   Progress& shown) {
    blocks::RowBits columns = 0;
    for (int y = 0; y < question.lines; ++y) {
        columns |= question.board.fullRow() & ~question.board.row(y);
    }
    const int left = columns == 0 ? 0 : std::countr_zero(columns);
    const int width = static_cast<int>(std::bit_width(columns)) - left;
    const std::vector<Tile> tiles = TileLister(question).list();
    threads = resolveThreads(threads);
    // A small search is over before a large table could even be emptied.
    const std::size_t deadEnds =
        std::bit_floor(std::min(std::size_t{16} << 2 * std::min(question.queues.mostPlayed(), 12),
                                kMostDeadEnds / threads));
    const auto search = [&]<class Cells>(Cells /*kind*/) {
        const TileTable<Cells> table(question, tiles, left, width);
        std::atomic<std::size_t> nextShare = 0;
        runOnThreads(threads, [&](int) {
            Tiler<Cells>(question, table, deadEnds, nextShare, makeVisitor(), work, shown).run();
        });
    };
    if (width * question.lines <= CellSet<1>::kCells) {
        search(CellSet<1>());
    } else if (width * question.lines <= CellSet<2>::kCells) {
        search(CellSet<2>());
    } else {
        search(CellSet<blocks::kMaxBoardWidth>());
    }
}

}  // namespace minolab::search
