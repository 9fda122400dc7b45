#include "core/MovePicker.h"

#include <algorithm>

namespace gameverse {
namespace {

/// Picks without a token fit every token.
bool beginsWith(const Picks &move, const Picks &start)
{
    return (!start.token || start.token == move.token) && start.cells.size() <= move.cells.size()
        && std::equal(start.cells.begin(), start.cells.end(), move.cells.begin());
}

} // namespace

MovePicker::MovePicker(Position position)
    : m_position(std::move(position))
    , m_view(m_position.view())
    , m_moves(m_position.legalMoves())
    , m_picks{.token = m_view.preselectedToken}
{}

std::optional<Refusal> MovePicker::pickToken(char token)
{
    if (firstMoveBeginningWith({.token = token}) != nullptr) {
        m_picks.token = token;
        return std::nullopt;
    }
    // Asking about a cell that is free makes the game's answer one about the token.
    const Cell cell = m_moves.empty() ? Cell() : m_moves.front().picks.cells.front();
    return m_position.refusalOf({token, {cell}});
}

MovePicker::Answer MovePicker::pickCell(Cell cell)
{
    cell = aimedAt(cell);
    if (!m_picks.cells.empty() && m_picks.cells.back() == cell) {
        m_picks.cells.pop_back();
        return Unfinished{};
    }

    Picks extended = m_picks;
    extended.cells.push_back(cell);
    for (const Picks &attempt : {extended, Picks{m_picks.token, {cell}}}) {
        const LegalMove *move = firstMoveBeginningWith(attempt);
        if (move == nullptr)
            continue;
        if (move->picks == attempt)
            return *move;
        if (move->picks.token && !attempt.token)
            break;
        m_picks = attempt;
        return Unfinished{};
    }
    return m_position.refusalOf(extended);
}

std::vector<Cell> MovePicker::nextCells() const
{
    std::vector<Cell> cells;
    for (const LegalMove &move : m_moves) {
        if (!beginsWith(move.picks, m_picks) || move.picks.cells.size() == m_picks.cells.size())
            continue;
        const Cell next = move.picks.cells[m_picks.cells.size()];
        if (std::ranges::find(cells, next) == cells.end())
            cells.push_back(next);
    }
    return cells;
}

Cell MovePicker::aimedAt(Cell cell) const
{
    if (m_view.style != BoardStyle::Frame)
        return cell;
    const std::vector<Cell> landings = nextCells();
    const auto landing = std::ranges::find(landings, cell.column(), &Cell::column);
    return landing == landings.end() ? cell : *landing;
}

const LegalMove *MovePicker::firstMoveBeginningWith(const Picks &picks) const
{
    const auto found = std::ranges::find_if(
        m_moves, [&](const LegalMove &move) { return beginsWith(move.picks, picks); });
    return found == m_moves.end() ? nullptr : &*found;
}

} // namespace gameverse
