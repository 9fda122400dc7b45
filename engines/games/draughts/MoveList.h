// What searches and perft gather from the generator: the legal moves, or just their number.
#pragma once

#include "games/draughts/Generator.h"

#include <algorithm>
#include <vector>

namespace gameverse::draughts {

/// It allocates only for a position with hundreds of captures, and never truncates.
template <const Rules &Law>
class MoveList {
public:
    static constexpr bool wantsEveryRoute = false;

    // A defaulted constructor would let `MoveList{}` zero the whole array.
    MoveList() {} // NOLINT(modernize-use-equals-default)
    explicit MoveList(const Board &board)
    {
        withGenerator<Law>(board, [this](const auto &generator) { generator.addMoves(*this); });
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const Footprint *begin() const { return m_size > room ? m_many.data() : m_few.data(); }
    const Footprint *end() const { return begin() + m_size; }

    template <Direction Towards>
    void addSteps(Bits ends)
    {
        addEach(ends, [](Bits end) { return shifted(end, reverseOf(Towards)); });
    }

    template <Direction Towards>
    void addSlides(Bits ends, Bits kings)
    {
        addEach(ends, [kings](Bits end) { return nearestOf<reverseOf(Towards)>(kings, end); });
    }

    void land(int /*count*/, Bits /*square*/) {}

    void addCapture(Footprint move, int count)
    {
        if constexpr (Law.mostMustBeTaken) {
            if (count < m_mostTaken)
                return;
            if (count > m_mostTaken) {
                m_mostTaken = count;
                m_size = 0;
            } else if (count > 2 && std::find(begin(), end(), move) != end()) {
                return; // Two pieces cannot be taken in either order with the same ends.
            }
        }
        add(move);
    }

    void add(Footprint move)
    {
        if (m_size < room)
            m_few[m_size++] = move;
        else
            addBeyondRoom(move);
    }

private:
    /// Enough for any quiet moves, since each of fifty squares is reached from four sides at most.
    static constexpr std::size_t room = 200;

    template <class StartOf>
    void addEach(Bits ends, StartOf startOf)
    {
        std::size_t size = m_size;
        for (; ends != 0; ends &= ends - 1)
            m_few[size++] = Footprint{lowestOf(ends) | startOf(lowestOf(ends))};
        m_size = size;
    }

    void addBeyondRoom(Footprint move)
    {
        if (m_size == room)
            m_many.assign(m_few.begin(), m_few.end());
        m_many.push_back(move);
        ++m_size;
    }

    std::size_t m_size = 0;
    int m_mostTaken = 0;
    std::vector<Footprint> m_many;
    std::array<Footprint, room> m_few;
};

struct QuietMoveCount {
    int count = 0;

    template <Direction>
    constexpr void addSteps(Bits ends)
    {
        count += countOf(ends);
    }

    template <Direction>
    constexpr void addSlides(Bits ends, Bits /*kings*/)
    {
        count += countOf(ends);
    }
};

template <const Rules &Law>
bool mustCapture(const Board &board)
{
    return withGenerator<Law>(board, [](const auto &moves) { return moves.victims() != 0; });
}

/// Whether or not a capture forbids them.
template <const Rules &Law>
int quietMoveCount(const Board &board)
{
    QuietMoveCount moves;
    withGenerator<Law>(board, [&](const auto &generator) { generator.addQuietMoves(moves); });
    return moves.count;
}

template <const Rules &Law>
bool canMove(const Board &board)
{
    return quietMoveCount<Law>(board) != 0 || mustCapture<Law>(board);
}

} // namespace gameverse::draughts
