// Baier and Drake's last good reply with forgetting: playouts repeat the answers that last won.
#pragma once

#include "games/go/Board.h"

namespace gameverse::go {

class Replies {
public:
    /// The mover's answer to the last two moves, and to the last alone. Either may be noPoint.
    std::array<Point, 2> to(const Board &board) const
    {
        return {m_toPair[slotOf(board.mover(), board.moveBeforeLast(), board.lastMove())],
                m_toMove[sideOf(board.mover())][board.lastMove()]};
    }

    /// Keeps the winner's answers in a game that went on from that board, and forgets the loser's.
    void learn(const Board &start, std::span<const Point> moves, Colour winner)
    {
        Colour mover = start.mover();
        Point earlier = start.moveBeforeLast();
        Point last = start.lastMove();
        for (const Point move : moves) {
            for (std::int16_t *reply :
                 {&m_toPair[slotOf(mover, earlier, last)], &m_toMove[sideOf(mover)][last]}) {
                const int kept = *reply * static_cast<int>(*reply != move);
                *reply = static_cast<std::int16_t>(mover == winner ? move : kept);
            }
            earlier = last;
            last = move;
            mover = opposite(mover);
        }
    }

private:
    static constexpr unsigned slotBits = 16;

    static std::size_t slotOf(Colour mover, Point earlier, Point last)
    {
        const int key = (earlier * gridPoints + last) * 2 + static_cast<int>(sideOf(mover));
        return (static_cast<std::uint32_t>(key) * 0x9E3779B1U) >> (32 - slotBits);
    }

    std::vector<std::int16_t> m_toPair = std::vector<std::int16_t>(std::size_t{1} << slotBits);
    PerSide<PointMap<std::int16_t>> m_toMove;
};

} // namespace gameverse::go
