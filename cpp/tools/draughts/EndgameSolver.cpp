#include "tools/draughts/EndgameSolver.h"

#include "games/draughts/DrawCounts.h"
#include "games/draughts/EndgameTable.h"
#include "tools/draughts/Enumeration.h"

#include <tuple>

namespace gameverse::draughts {
namespace {

/// The positions that kings' moves lead between: the men stay, and either side is to move.
struct Subgame {
    PerSide<Bits> men;
    PerSide<int> kings;
    int remoteness = 0; ///< Falls with every move that cannot be undone.
};

/// One of each two that mirror each other, with those first that the others lead to.
std::vector<Subgame> subgamesOf(const Rules &rules, int mostPieces)
{
    std::vector<Subgame> subgames;
    const auto addWithKings = [&](Bits firsts, Bits seconds) {
        const Bits turned = turnedRound(rules, seconds);
        const int men = countOf(firsts | seconds);
        const int steps = stepsToCrown(rules, {firsts, seconds});
        for (int first = firsts == 0 ? 1 : 0; men + first <= mostPieces; ++first) {
            for (int second = seconds == 0 ? 1 : 0; men + first + second <= mostPieces; ++second) {
                if (std::tie(firsts, first) <= std::tie(turned, second))
                    subgames.push_back(
                        {{firsts, seconds}, {first, second}, steps + men + first + second});
            }
        }
    };
    for (int first = 0; first < mostPieces; ++first) {
        forEachSubset(rules.squares & ~rules.crowningRow.first, first, [&](Bits firsts) {
            for (int second = 0; std::max(first, 1) + second <= mostPieces; ++second)
                forEachSubset(rules.squares & ~rules.crowningRow.second & ~firsts, second,
                              [&](Bits seconds) { addWithKings(firsts, seconds); });
        });
    }
    std::ranges::sort(subgames, {}, &Subgame::remoteness);
    return subgames;
}

template <const Rules &Law>
class Solver {
public:
    std::vector<Solution> solve(int mostPieces) &&
    {
        for (const Subgame &subgame : subgamesOf(Law, mostPieces))
            solve(subgame);
        return std::move(m_solutions);
    }

private:
    using Index = EndgameIndex<Law>;

    /// Settles the positions in the order of their distance. One is looked at again only when a
    /// position that it leads to has been settled.
    void solve(const Subgame &subgame)
    {
        const Bits free = Law.squares ^ subgame.men.first ^ subgame.men.second;
        forEachSubset(free, subgame.kings.first, [&](Bits firstKings) {
            forEachSubset(free ^ firstKings, subgame.kings.second, [&](Bits secondKings) {
                const Bits firsts = subgame.men.first | firstKings;
                const Bits seconds = subgame.men.second | secondKings;
                for (const Board &board :
                     {Board{firsts, seconds, firstKings | secondKings, Side::First},
                      Board{seconds, firsts, firstKings | secondKings, Side::Second}}) {
                    m_solutions[Index::of(board)].isQuiet = isQuiet<Law>(board);
                    examine(board, 0);
                }
            });
        });
        for (std::size_t plies = 1; m_waitingCount != 0; ++plies) {
            for (const Board &board : m_waiting[plies])
                examine(board, plies);
            m_waitingCount -= m_waiting[plies].size();
            m_waiting[plies].clear();
        }
    }

    void examine(const Board &board, std::size_t plies)
    {
        Solution &known = m_solutions[Index::of(board)];
        if (known.sign != 0)
            return;
        const Solution found = lookAhead(board);
        if (found.sign == 0 || found.plies > DrawCounts().pliesLeft(Law, board))
            return;
        if (found.plies > plies)
            return wait(board, found.plies);
        known.sign = found.sign;
        known.plies = found.plies;
        waitForPredecessors(board, plies + 1);
    }

    /// A position that is not settled counts as drawn.
    Solution lookAhead(const Board &board) const
    {
        Solution best{.sign = -1};
        for (const Footprint move : MoveList<Law>(board)) {
            const Board next = board.after(Law, move);
            const Solution reply =
                next.own == 0 ? Solution{.sign = -1} : m_solutions[Index::of(next)];
            const bool restarts = DrawCounts::startAgain(Law, board, move, next);
            const Solution own{static_cast<std::int8_t>(-reply.sign),
                               static_cast<std::uint8_t>(restarts ? 1 : reply.plies + 1)};
            if (own.sign > 0 && own.plies == 1)
                return own;
            if (std::pair(own.sign, -own.sign * own.plies)
                > std::pair(best.sign, -best.sign * best.plies))
                best = own;
        }
        return best;
    }

    /// A king's move is taken back by making it in reverse.
    void waitForPredecessors(const Board &board, std::size_t plies)
    {
        const Bits kings = board.other & board.kings;
        MoveList<Law> retreats;
        Generator<Law, Side::First>({kings, board.occupied() ^ kings, kings})
            .addQuietMoves(retreats);
        for (const Footprint move : retreats) {
            const Bits ends = squaresOf(move);
            wait({board.other ^ ends, board.own, board.kings ^ ends, opposite(board.mover)}, plies);
        }
    }

    void wait(const Board &board, std::size_t plies)
    {
        const std::size_t index = Index::of(board);
        if (m_solutions[index].sign != 0 || m_lastWait[index] == plies)
            return;
        m_lastWait[index] = static_cast<std::uint8_t>(plies);
        m_waiting[plies].push_back(board);
        ++m_waitingCount;
    }

    std::vector<Solution> m_solutions = std::vector<Solution>(Index::count);
    std::vector<std::uint8_t> m_lastWait = std::vector<std::uint8_t>(Index::count);
    std::array<std::vector<Board>, 2 * Law.kingMovesToDraw + 2> m_waiting;
    std::size_t m_waitingCount = 0;
};

} // namespace

std::vector<Solution> solveEndgames(const Rules &rules, int mostPieces)
{
    return compiledFor(rules, [&]<const Rules & Law>() { return Solver<Law>().solve(mostPieces); });
}

} // namespace gameverse::draughts
