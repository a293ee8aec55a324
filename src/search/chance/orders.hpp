// Orders of pieces that are known to clear the pit. With hold, one order serves many queues.
#pragma once

#include <span>

#include "blocks/pattern.hpp"

namespace minolab::search {

class WinningOrders {
public:
    void add(const blocks::Queue& order);
    /// Whether the queue can be played in one of the orders.
    bool serve(const blocks::Queue& queue, bool hold) const;

private:
    /// The orders are a tree. A node's children are a linked list; 0 stands for none.
    struct Node {
        blocks::PieceId piece = blocks::PieceId::None;
        bool wins = false;
        std::uint32_t firstChild = 0;
        std::uint32_t nextSibling = 0;
    };

    std::uint32_t child(std::uint32_t node, blocks::PieceId piece) const;
    bool serveFrom(std::uint32_t node, blocks::PieceId inHand,
                   std::span<const blocks::PieceId> coming, bool hold) const;

    std::vector<Node> nodes_{1};
};

}  // namespace minolab::search
