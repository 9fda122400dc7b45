#include "games/ultimate_xo/Prospects.h"

#include "search/OpenLines.h"

namespace gameverse::ultimate_xo {
namespace {

constexpr int certain = 64;
constexpr std::size_t patterns = 512;

/// Nine bits for the cells of a small board.
std::size_t packed(CellSet places)
{
    const std::uint64_t rows = places.bits() >> 40U;
    return (rows & 07U) | (rows >> 5U & 070U) | (rows >> 10U & 0700U);
}

int chanceOfWinning(CellSet ours, CellSet theirs)
{
    constexpr std::array worth{0, 2, 7, 0};
    const CellSet empty = three_by_three::cells - ours - theirs;
    if (hasRun(ours, 3))
        return certain;
    if (hasRun(theirs, 3) || !hasRun(ours | empty, 3))
        return 0;
    const int own = 10 + countRuns(ours | empty, 3) + 2 * openLinesWorth(ours, empty, worth);
    const int rival = 2 * openLinesWorth(theirs, empty, worth);
    return certain * own / (own + rival + 36);
}

/// For every small board, by the packed marks of one side and then of the other.
std::vector<std::uint8_t> tabulateChances()
{
    std::vector<CellSet> sets{{}};
    for (const Cell place : three_by_three::cells) {
        for (std::size_t index = 0, count = sets.size(); index < count; ++index)
            sets.push_back(sets[index].with(place));
    }
    std::vector<std::uint8_t> chances(patterns * patterns);
    for (const CellSet ours : sets) {
        for (const CellSet theirs : sets) {
            if ((ours & theirs).empty())
                chances[packed(ours) * patterns + packed(theirs)] =
                    static_cast<std::uint8_t>(chanceOfWinning(ours, theirs));
        }
    }
    return chances;
}

int worthTo(const Ultimate &game, Side side)
{
    static const std::vector<std::uint8_t> chances = tabulateChances();
    std::array<int, 9> boards{};
    std::ranges::transform(three_by_three::cells, boards.begin(), [&](Cell board) {
        const PerSide<CellSet> &marks = game.marksOn(board);
        return chances[packed(marks[side]) * patterns + packed(marks[opposite(side)])];
    });
    const auto [a, b, c, d, e, f, g, h, i] = boards;
    return a * (b * c + d * g) + i * (g * h + c * f) + e * (d * f + b * h + a * i + c * g);
}

} // namespace

int Prospects::score(const Ultimate &game, Side side)
{
    const int ours = worthTo(game, side);
    const int theirs = worthTo(game, opposite(side));
    const int freeChoice = game.boardsInPlay().size() > 1 ? (ours + theirs) / 10 : 0;
    return ours - theirs + (game.turn() == turnOf(side) ? freeChoice : -freeChoice);
}

int Prospects::latitude(const Ultimate &game)
{
    int marks = 0;
    for (const Cell board : three_by_three::cells)
        marks += (three_by_three::cells - game.emptyPlaces(board)).size();
    if (marks == 0)
        return 6'000; // The very centre seems far the best.
    return marks < 4 ? 1'500 : 0;
}

std::uint64_t HashedProspects::hash(const Ultimate &game)
{
    // What a closed board holds no longer matters.
    std::array<std::uint64_t, 3> rows{};
    for (const Cell board : game.openBoards()) {
        const PerSide<CellSet> &marks = game.marksOn(board);
        rows[static_cast<std::size_t>(board.row())] |=
            std::uint64_t{packed(marks.first) * patterns + packed(marks.second)}
            << (18 * board.column());
    }
    std::uint64_t boards = game.turn() == Turn::First ? 1 : 0;
    for (const CellSet set : {game.boardsWonBy(Side::First), game.boardsWonBy(Side::Second),
                              game.tiedBoards(), game.boardsInPlay()})
        boards = boards * patterns + packed(set);
    return hashOf({rows[0], rows[1], rows[2], boards});
}

} // namespace gameverse::ultimate_xo
