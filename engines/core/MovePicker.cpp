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

std::vector<LegalMove> routesIn(const Position &position)
{
    std::vector<LegalMove> routes;
    for (const LegalMove &move : position.legalMoves()) {
        routes.push_back({move.notation, move.picks, {}, move.captures});
        for (const Picks &picks : move.otherRoutes)
            routes.push_back({move.notation, picks, {}, move.captures});
    }
    return routes;
}

void addOnce(std::vector<Cell> &cells, Cell cell)
{
    if (std::ranges::find(cells, cell) == cells.end())
        cells.push_back(cell);
}

} // namespace

MovePicker::MovePicker(Position position)
    : m_position(std::move(position))
    , m_view(m_position.view())
    , m_moves(routesIn(m_position))
    , m_picks{.token = m_view.preselectedToken}
{}

std::optional<Refusal> MovePicker::pickToken(char token)
{
    if (firstMoveBeginningWith({.token = token}) != nullptr) {
        m_picks.token = token;
        return std::nullopt;
    }
    // Asking about a cell that is free makes the game's answer one about the token.
    const std::vector<Cell> cells = nextCells();
    return m_position.refusalOf({token, {cells.empty() ? Cell() : cells.front()}});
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
        if (!m_view.tray.empty() && !attempt.token)
            break;
        m_picks = attempt;
        return Unfinished{};
    }
    if (const LegalMove *move = onlyMoveEndingOn(cell))
        return *move;
    return m_position.refusalOf(extended);
}

std::vector<Cell> MovePicker::nextCells() const
{
    std::vector<Cell> cells;
    for (const LegalMove &move : m_moves) {
        if (beginsWith(move.picks, m_picks) && move.picks.cells.size() > m_picks.cells.size())
            addOnce(cells, move.picks.cells[m_picks.cells.size()]);
    }
    return cells;
}

std::vector<Cell> MovePicker::threatenedCells() const
{
    std::vector<Cell> cells;
    for (const LegalMove &move : m_moves) {
        if (m_picks.cells.empty() || !beginsWith(move.picks, m_picks))
            continue;
        for (const Cell cell : move.captures)
            addOnce(cells, cell);
    }
    return cells;
}

bool MovePicker::canLift(Cell cell) const
{
    const LegalMove *move = firstMoveBeginningWith({.cells = {cell}});
    return move != nullptr && move->picks.cells.size() > 1;
}

std::vector<LegalMove> MovePicker::choices() const
{
    std::vector<LegalMove> moves;
    std::ranges::copy_if(m_moves, std::back_inserter(moves), [this](const LegalMove &move) {
        return !m_picks.cells.empty() && move.picks.cells == m_picks.cells;
    });
    return moves;
}

std::vector<LegalMove> MovePicker::actions() const
{
    std::vector<LegalMove> moves;
    std::ranges::copy_if(m_moves, std::back_inserter(moves),
                         [](const LegalMove &move) { return move.picks.cells.empty(); });
    return moves;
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

const LegalMove *MovePicker::onlyMoveEndingOn(Cell cell) const
{
    const LegalMove *only = nullptr;
    for (const LegalMove &move : m_moves) {
        if (m_picks.cells.empty() || !beginsWith(move.picks, m_picks)
            || move.picks.cells.back() != cell)
            continue;
        if (only != nullptr && only->notation != move.notation)
            return nullptr;
        only = &move;
    }
    return only;
}

} // namespace gameverse
