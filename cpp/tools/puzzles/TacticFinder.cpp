#include "tools/puzzles/BoundedSearch.h"
#include "tools/puzzles/Finders.h"

#include <algorithm>

namespace gameverse::puzzles {
namespace {

constexpr std::size_t longestSolution = 7;

/// The best line, if it wins clearly and the next best leaves the game about even or worse.
std::optional<AnalysedLine> onlyWin(const GameEntry &game, const Position &position,
                                    std::uint64_t positions)
{
    constexpr int chancesOfWin = 80;
    constexpr int chancesOfEvenGame = 66;
    const std::vector<AnalysedLine> lines = searchLines(game, position, 2, positions);
    const bool isOnly =
        lines.size() == 1 || lines[1].chances <= std::min(chancesOfEvenGame, lines[0].chances - 22);
    return lines[0].chances >= chancesOfWin && isOnly ? std::optional(lines[0]) : std::nullopt;
}

std::vector<Cell> cellsOf(const Position &position, const std::string &notation)
{
    const std::vector<LegalMove> moves = position.legalMoves();
    return std::ranges::find(moves, notation, &LegalMove::notation)->picks.cells;
}

/// The piece that has moved attacks two that are no pawns, and goes on to take one.
bool isFork(const Position &position, const std::vector<std::string> &solution)
{
    if (solution.size() < 3)
        return false;
    const Cell landing = cellsOf(position, solution[0]).back();
    const Position forked = after(position, solution[0]);
    const Position answered = after(forked, solution[1]);
    const auto isTarget = [&](const CellView &cell) {
        const auto attackers = forked.attackersOf(cell.cell);
        return cell.piece && turnOf(cell.piece->owner) != position.turn()
            && std::tolower(cell.piece->symbol) != 'p' && attackers
            && std::ranges::count(*attackers, landing) > 0;
    };
    return std::ranges::count_if(forked.view().cells, isTarget) >= 2
        && cellsOf(answered, solution[2]).front() == landing
        && !after(answered, solution[2]).lastStep().captures.empty();
}

/// None if the solution has nothing to show at its end.
std::optional<PuzzleTheme> themeOf(const GameEntry &game, const Position &position,
                                   const std::vector<std::string> &solution)
{
    constexpr int man = 100;
    const int sign = position.turn() == Turn::First ? 1 : -1;
    const auto gainAt = [&](const Position &later) {
        return sign * (game.insight.material(later) - game.insight.material(position));
    };
    Position now = position;
    int least = 0;
    bool promotes = false;
    for (const std::string &move : solution) {
        const int before = gainAt(now);
        now = after(now, move);
        least = std::min(least, gainAt(now));
        promotes = promotes || (gainAt(now) > before && now.lastStep().captures.empty());
    }
    if (now.turn() == Turn::None)
        return PuzzleTheme::Mate;
    if (gainAt(now) < man)
        return std::nullopt;
    if (promotes)
        return PuzzleTheme::Promotion;
    if (isFork(position, solution))
        return PuzzleTheme::Fork;
    return least < 0 ? PuzzleTheme::Sacrifice : PuzzleTheme::Material;
}

} // namespace

std::optional<Find> findTactic(const GameEntry &game, const Position &position,
                               std::uint64_t positions)
{
    // Taking back is no puzzle, and neither is a forced move.
    const bool isBehindByATrade = !position.lastStep().captures.empty()
        && (position.turn() == Turn::First ? 1 : -1) * game.insight.material(position) < 0;
    if (position.legalMoves().size() < 3 || isBehindByATrade)
        return std::nullopt;
    std::vector<std::string> solution;
    Position now = position;
    for (auto line = onlyWin(game, now, positions); line;) {
        solution.push_back(line->moves.front());
        now = after(now, solution.back());
        if (now.turn() == Turn::None || solution.size() == longestSolution
            || line->moves.size() < 2)
            break;
        const std::string reply = line->moves[1];
        now = after(now, reply);
        if (now.turn() == Turn::None)
            return std::nullopt;
        const AnalysedLine best = searchLines(game, now, 1, 1'000).front();
        const bool endsTheGame =
            after(now, best.moves.front()).outcome().result == winFor(moverOf(now.turn()).value());
        line = endsTheGame ? best : onlyWin(game, now, positions);
        if (line)
            solution.push_back(reply);
    }
    const auto theme = solution.empty() ? std::nullopt : themeOf(game, position, solution);
    return theme ? std::optional(Find{*theme, solution}) : std::nullopt;
}

} // namespace gameverse::puzzles
