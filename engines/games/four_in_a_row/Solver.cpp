#include "games/four_in_a_row/Solver.h"

#include "games/four_in_a_row/Expansion.h"

namespace gameverse::four_in_a_row {
namespace {

constexpr int discsOfEnding = 19;
/// The book has too few later positions to repay looking for them within a search.
constexpr int discsOfBook = 10;
constexpr int meritLimit = 1024;
constexpr int meritStep = 32;
constexpr int meritPerPromise = 96;

Node nodeOf(Bitboard position)
{
    const Bits rivalThreats = threatsOf(position.rival(), position.taken);
    return {position, threatsOf(position.own, position.taken), rivalThreats,
            safeLandings(position.taken, rivalThreats), position.discs()};
}

/// The larger the merit is already, the less it grows, so old successes fade.
void adjust(int &merit, int by)
{
    merit += by - merit * std::abs(by) / meritLimit;
}

/// Cells by rank, the highest first. A rank is packed with its cell, so sorting moves one number.
class MoveOrder {
public:
    void add(std::size_t cell, std::int64_t rank)
    {
        const int item = static_cast<int>(rank) * 64 + static_cast<int>(cell);
        std::size_t place = m_size++;
        for (; place > 0 && m_items[place - 1] < item; --place)
            m_items[place] = m_items[place - 1];
        m_items[place] = item;
    }

    std::size_t size() const { return m_size; }
    std::size_t operator[](std::size_t place) const
    {
        return static_cast<std::size_t>(m_items[place]) % 64;
    }

private:
    std::array<int, Expansion::lanes> m_items{};
    std::size_t m_size = 0;
};

std::size_t firstCellOf(Bits cells)
{
    return static_cast<std::size_t>(std::countr_zero(cells));
}

/// A near win is quick to find or rule out, so it is asked about first. Other scores cluster
/// around the draw, and walking outward from there searches a fifth less than halving does.
int nextTarget(ScoreRange range, int discs)
{
    const int nearWin = scoreOfWinAfter(discs + 18) + 1;
    for (const int target : {nearWin, -nearWin + 1}) {
        if (nearWin > 3 && range.least + 1 < target && target < range.most)
            return target;
    }
    return std::clamp(1, range.least + 1, range.most);
}

} // namespace

inline ScoreRange Solver::knownOf(const Node &node, Bits move, ScoreTable::Address entry) const
{
    if (node.discs < m_bookDiscs) [[unlikely]] {
        if (const auto solution = m_book.find(node.board.after(move)))
            return {solution->score, solution->score};
    }
    return ScoreTable::find(entry);
}

template <Solver::Search Recurse>
int Solver::search(const Node &node, int target)
{
    m_budget.spend();
    if (node.discs >= cellCount - 2)
        return 0;
    int best = -scoreOfWinAfter(node.discs + 3);
    if (best >= target)
        return best;

    // The children's entries travel from memory while the moves are looked at.
    const int mostAfterTwoMoves = scoreOfWinAfter(node.discs + 4);
    const ScoreTable &table = node.discs >= discsOfEnding ? m_endingTable : m_table;
    std::array<ScoreTable::Address, Expansion::lanes> entries;
    for (Bits moves = mostAfterTwoMoves < target ? 0 : node.moves; moves != 0; moves &= moves - 1)
        entries[firstCellOf(moves) / across] = table.addressOf(node.board.after(lowestOf(moves)));

    const Expansion expansion(node);
    if (expansion.unanswerable() != 0)
        return scoreOfWinAfter(node.discs + 2);
    if (mostAfterTwoMoves < target)
        return mostAfterTwoMoves;
    if (const int sure = expansion.scoreByFollowUp(best); sure >= target)
        return sure;

    auto &merit = m_merit[static_cast<std::size_t>(node.discs % 2)];
    const auto promise = expansion.promise(m_ordering);
    MoveOrder order;
    for (Bits moves = node.moves; moves != 0; moves &= moves - 1) {
        const std::size_t cell = firstCellOf(moves);
        const ScoreRange known = knownOf(node, lowestOf(moves), entries[cell / across]);
        if (-known.most >= target)
            return -known.most;
        if (-known.least < target)
            best = std::max(best, -known.least);
        else
            order.add(cell, promise[cell / across] + merit[cell] / meritPerPromise);
    }

    for (std::size_t place = 0; place < order.size(); ++place) {
        const std::size_t lane = order[place] / across;
        const std::uint64_t before = m_budget.spent();
        const int score = -Recurse(*this, expansion.child(lane), 1 - target);
        ScoreRange known = ScoreTable::find(entries[lane]);
        (score >= target ? known.most : known.least) = -score;
        ScoreTable::store(entries[lane], known, m_budget.spent() - before);
        if (score >= target) {
            for (std::size_t failed = 0; failed < place; ++failed) {
                adjust(merit[order[failed]], -meritStep);
                adjust(merit[order[place]], meritStep);
            }
            return score;
        }
        best = std::max(best, score);
    }
    return best;
}

/// The one search, compiled whole for each kind of processor.
struct Searches {
    static int plain(Solver &solver, const Node &node, int target)
    {
        return solver.search<plain>(node, target);
    }

#ifdef GAMEVERSE_X86_DISPATCH
    GAMEVERSE_WITH_AVX2 static int avx2(Solver &solver, const Node &node, int target)
    {
        return solver.search<avx2>(node, target);
    }

    GAMEVERSE_WITH_AVX512 static int avx512(Solver &solver, const Node &node, int target)
    {
        return solver.search<avx512>(node, target);
    }
#endif

    static Solver::Search with([[maybe_unused]] Vectors vectors)
    {
#ifdef GAMEVERSE_X86_DISPATCH
        if (vectors != Vectors::Plain)
            return vectors == Vectors::Avx2 ? avx2 : avx512;
#endif
        return plain;
    }
};

Solver::Solver(const SolverSetup &setup, Budget budget)
    : m_table(setup.kilobytes)
    , m_endingTable(std::min(setup.kilobytes, 1024U))
    , m_book(setup.book)
    , m_bookDiscs(m_book.size() == 0 ? 0 : discsOfBook)
    , m_ordering(setup.ordering)
    , m_budget(std::move(budget))
    , m_search(Searches::with(setup.vectors))
{}

void Solver::forget()
{
    m_table.clear();
    m_endingTable.clear();
    m_merit = {};
}

int Solver::bound(Bitboard position, int target)
{
    const Node node = nodeOf(position);
    if (node.discs == cellCount)
        return 0;
    if (position.winningLandings() != 0)
        return scoreOfWinAfter(node.discs);
    if (node.moves == 0)
        return -scoreOfWinAfter(node.discs + 1);
    if (const auto known = m_book.find(position))
        return known->score;
    return m_search(*this, node, target);
}

Solution Solver::solve(Bitboard position)
{
    if (const Bits wins = position.winningLandings(); wins != 0)
        return {scoreOfWinAfter(position.discs()), lowestOf(wins)};
    if (const auto known = m_book.find(position))
        return *known;
    std::vector<Bits> moves = orderedMoves(position);
    if (moves.size() == 1 && position.discs() + 1 < cellCount)
        return {-solve(position.after(moves.front())).score, moves.front()};

    // The move that has made sure of the most so far stays in front.
    ScoreRange range{-ScoreRange::limit - 1, scoreOfWinAfter(position.discs() + 2)};
    while (range.least < range.most) {
        const int target = nextTarget(range, position.discs());
        int best = range.least;
        for (auto move = moves.begin(); move != moves.end() && best < target; ++move) {
            best = std::max(best, -bound(position.after(*move), 1 - target));
            if (best >= target)
                std::rotate(moves.begin(), move, move + 1);
        }
        (best >= target ? range.least : range.most) = best;
    }
    return {range.least, moves.front()};
}

std::vector<Bits> Solver::orderedMoves(Bitboard position) const
{
    Node node = nodeOf(position);
    if (node.moves == 0)
        node.moves = position.landings();
    const auto promise = Expansion(node).promise(m_ordering);
    MoveOrder order;
    for (Bits moves = node.moves; moves != 0; moves &= moves - 1)
        order.add(firstCellOf(moves), promise[firstCellOf(moves) / across]);
    std::vector<Bits> moves(order.size());
    for (std::size_t place = 0; place < order.size(); ++place)
        moves[place] = Bits{1} << order[place];
    return moves;
}

} // namespace gameverse::four_in_a_row
