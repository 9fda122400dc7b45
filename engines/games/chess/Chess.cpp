#include "games/chess/Chess.h"

#include "games/chess/Refusals.h"

#include <algorithm>

namespace gameverse::chess {

static_assert(BoardGame<Chess> && HasOwnNotation<Chess> && ExplainsRefusals<Chess>
              && ReportsEffects<Chess> && TakesPieces<Chess> && KnowsAttackers<Chess>
              && MayLackMaterial<Chess> && CountsItsMoves<Chess>);

Chess::Chess() : Chess(std::get<Diagram>(readFen(usualStart))) {}

Chess::Chess(const Diagram &start, int givenMoves)
    : m_diagram(start)
    , m_givenMovesLeft(givenMoves)
    , m_end(judge(givenMoves == 0))
{}

Chess::End Chess::judge(bool drawsApply) const
{
    if (countMoves(board()) == 0)
        return board().isInCheck() ? End::Mate : End::Stalemate;
    if (!drawsApply)
        return End::None;
    if (board().isDead())
        return End::Material;
    if (board().quietPlies() >= Board::mostQuietPlies)
        return End::FiftyMoves;
    return std::ranges::count(m_past, board().hash()) >= 2 ? End::Repetition : End::None;
}

void Chess::play(Move move)
{
    if (board().victimOf(move) != Kind::None)
        ++m_taken[board().mover()];
    if (board().mover() == black)
        ++m_diagram.moveNumber;
    // Only given moves can go on for longer, and the fifty-move rule then needs no history.
    if (m_past.size() == Board::mostQuietPlies)
        m_past.erase(m_past.begin());
    m_past.push_back(board().hash());
    m_diagram.board.play(move);
    if (board().quietPlies() == 0)
        m_past.clear();

    m_end = judge(m_givenMovesLeft == 0);
    m_givenMovesLeft = std::max(0, m_givenMovesLeft - 1);
}

Result Chess::result() const
{
    if (m_end == End::None)
        return Result::Ongoing;
    return m_end == End::Mate ? winFor(opposite(board().mover())) : Result::Draw;
}

Outcome Chess::outcome() const
{
    const Cell king = cellOf(board().kingOf(board().mover()));
    switch (m_end) {
    case End::Mate: {
        std::vector<Cell> cells{king};
        for (const Square checker : Each(board().checkers()))
            cells.push_back(cellOf(checker));
        return {result(), phrase("Chess", "Checkmate."), cells};
    }
    case End::Stalemate:
        return {result(), phrase("Chess", "Stalemate: no legal move, and no check."), {king}};
    case End::Material:
        return {result(), phrase("Chess", "Neither side has enough material to give checkmate.")};
    case End::FiftyMoves:
        return {result(), phrase("Chess", "Fifty moves each passed with no capture or pawn move.")};
    case End::Repetition:
        return {result(), drawnByRepetition()};
    case End::None:
        break;
    }
    return {};
}

BoardView Chess::view() const
{
    std::vector<Cell> shape;
    for (const Square square : Each(everySquare))
        shape.push_back(cellOf(seenBy(black, square)));
    BoardView view = BoardView::of(shape);
    view.style = BoardStyle::Squares;
    for (CellView &cell : view.cells) {
        const Square square = squareOf(cell.cell);
        if (const Kind kind = board().kindAt(square); kind != Kind::None) {
            cell.piece = pieceOf(board().ownerOf(square), kind);
            cell.pieceName = nameOf(board().ownerOf(square), kind);
        }
    }
    view.at(cellOf(board().kingOf(board().mover()))).inCheck = board().isInCheck();
    for (const Side side : bothSides)
        view.tallies[side] = phrase("Chess", "Taken: %1").with(m_taken[side]);
    return view;
}

std::optional<Message> Chess::refusal(const Picks &picks) const
{
    if (picks.cells.size() == 1 && !picks.token)
        return whyStuck(board(), squareOf(picks.cells[0]));
    if (picks.cells.size() != 2)
        return std::nullopt;
    return whyIllegal(board(),
                      {squareOf(picks.cells[0]), squareOf(picks.cells[1]),
                       kindOfLetter(picks.token.value_or(' '))});
}

std::vector<Cell> Chess::capturesOf(Move move) const
{
    if (board().victimOf(move) == Kind::None)
        return {};
    return {cellOf(board().victimSquareOf(move))};
}

std::vector<Cell> Chess::attackersOf(Cell cell) const
{
    std::vector<Cell> cells;
    if (!isOnBoard(cell.column(), cell.row()))
        return cells;
    for (const Square square : Each(board().attackersOf(squareOf(cell), board().occupied())))
        cells.push_back(cellOf(square));
    return cells;
}

} // namespace gameverse::chess
