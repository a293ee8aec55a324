#include "search/chance/orders.hpp"

namespace minolab::search {
namespace {

/// 24 MB. Further orders are not kept, which only costs searches.
constexpr std::size_t kMostOrderNodes = 2'000'000;

}  // namespace

void WinningOrders::add(const blocks::Queue& order) {
    if (nodes_.size() > kMostOrderNodes) {
        return;
    }
    std::uint32_t node = 0;
    for (const blocks::PieceId piece : order) {
        std::uint32_t next = child(node, piece);
        if (next == 0) {
            next = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back({.piece = piece, .nextSibling = nodes_[node].firstChild});
            nodes_[node].firstChild = next;
        }
        node = next;
    }
    nodes_[node].wins = true;
}

bool WinningOrders::serve(const blocks::Queue& queue, bool hold) const {
    return serveFrom(0, queue.front(), std::span(queue).subspan(1), hold);
}

std::uint32_t WinningOrders::child(std::uint32_t node, blocks::PieceId piece) const {
    std::uint32_t found = nodes_[node].firstChild;
    while (found != 0 && nodes_[found].piece != piece) {
        found = nodes_[found].nextSibling;
    }
    return found;
}

bool WinningOrders::serveFrom(std::uint32_t node, blocks::PieceId inHand,
                              std::span<const blocks::PieceId> coming, bool hold) const {
    if (nodes_[node].wins) {
        return true;
    }
    const blocks::PieceId next = coming.empty() ? blocks::PieceId::None : coming.front();
    const std::span<const blocks::PieceId> later = coming.subspan(coming.empty() ? 0 : 1);
    const auto play = [&](blocks::PieceId played, blocks::PieceId kept) {
        const std::uint32_t after = child(node, played);
        return after != 0 && serveFrom(after, kept, later, hold);
    };
    return play(inHand, next) || (hold && next != inHand && play(next, inHand));
}

}  // namespace minolab::search
