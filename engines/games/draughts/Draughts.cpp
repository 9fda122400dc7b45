#include "games/draughts/Draughts.h"

#include "core/Text.h"
#include "games/draughts/Fen.h"
#include "games/draughts/MoveList.h"
#include "games/draughts/Perft.h"

#include <algorithm>

namespace gameverse::draughts {
namespace {

Message nameOf(const Piece &piece)
{
    switch (piece.symbol) {
    case 'w':
        return phrase("Draughts", "white man");
    case 'W':
        return phrase("Draughts", "white king");
    case 'b':
        return phrase("Draughts", "black man");
    default:
        return phrase("Draughts", "black king");
    }
}

CellView viewOf(const Rules &rules, const Board &board, Cell cell)
{
    CellView view{.cell = cell, .name = Message::verbatim(std::to_string(rules.numberOf(cell)))};
    for (const Side side : bothSides) {
        if (const Bits piece = board.piecesOf(side) & bitOf(cell)) {
            view.piece = pieceOf(rules, side, (piece & board.kings) != 0);
            view.pieceName = nameOf(*view.piece);
        }
    }
    return view;
}

/// A viewer sees which pieces have gone, so only a listener is told.
Message reportOfTaking(const Rules &rules, Bits taken, Bits kings)
{
    std::vector<int> numbers;
    std::ranges::transform(cellsOf(taken), std::back_inserter(numbers),
                           [&](Cell cell) { return rules.numberOf(cell); });
    std::ranges::sort(numbers);
    std::vector<std::string> names;
    std::ranges::transform(numbers, std::back_inserter(names),
                           [](int number) { return std::to_string(number); });
    const std::string squares = joined(names, ", ");
    if (numbers.size() > 1)
        return phrase("Draughts", "Pieces taken: %1.")
            .with(static_cast<int>(numbers.size()))
            .saidAs(phrase("Draughts", "Takes the pieces on %1.").with(squares));
    if ((taken & kings) != 0)
        return phrase("Draughts", "Takes a king.")
            .saidAs(phrase("Draughts", "Takes the king on %1.").with(squares));
    return phrase("Draughts", "Takes a man.")
        .saidAs(phrase("Draughts", "Takes the man on %1.").with(squares));
}

} // namespace

Piece pieceOf(const Rules &rules, Side owner, bool isKing)
{
    if (owner == rules.white)
        return isKing ? Piece{'W', owner, "white-crowned"} : Piece{'w', owner, "white-man"};
    return isKing ? Piece{'B', owner, "black-crowned"} : Piece{'b', owner, "black-man"};
}

Draughts::Draughts(const Rules &rules, const Board &board, int givenMoves)
    : m_rules(&rules)
    , m_board(board)
    , m_givenMoves(givenMoves)
    , m_ending(endingNow(false))
{}

std::vector<Move> Draughts::legalMoves() const
{
    if (m_ending != Ending::None)
        return {};
    return distinctMoves(rules(), legalRoutes(rules(), m_board));
}

void Draughts::play(const Move &move)
{
    const Board next = m_board.after(rules(), move.footprint);
    m_counts = m_counts.after(rules(), m_board, move.footprint, next);
    // Once the kings' moves have run out, a repetition could add nothing.
    if (m_counts.kingPlies == 0 || m_counts.kingsHaveRunOut(rules()))
        m_past.clear();
    else
        m_past.push_back(m_board);
    m_taken[m_board.mover] += move.taken;
    m_board = next;
    m_ending = endingNow(m_givenMoves == 0);
    m_givenMoves = std::max(0, m_givenMoves - 1);
}

Draughts::Ending Draughts::endingNow(bool drawsApply) const
{
    if (!compiledFor(rules(), [&]<const Rules & Law>() { return canMove<Law>(m_board); }))
        return Ending::NoMove;
    if (!drawsApply)
        return Ending::None;
    if (std::ranges::count(m_past, m_board) >= 2)
        return Ending::Repetition;
    if (m_counts.endingHasRunOut(rules(), m_board))
        return Ending::LoneKing;
    return m_counts.kingsHaveRunOut(rules()) ? Ending::OnlyKings : Ending::None;
}

Result Draughts::result() const
{
    if (m_ending == Ending::None)
        return Result::Ongoing;
    return m_ending == Ending::NoMove ? winFor(opposite(m_board.mover)) : Result::Draw;
}

Outcome Draughts::outcome() const
{
    return {result(), reasonForEnding(), cellsOf(m_ending == Ending::NoMove ? m_board.own : 0)};
}

Message Draughts::reasonForEnding() const
{
    const bool isWhite = m_board.mover == rules().white;
    switch (m_ending) {
    case Ending::None:
        break;
    case Ending::NoMove:
        if (m_board.own == 0)
            return isWhite ? phrase("Draughts", "White has no pieces left.")
                           : phrase("Draughts", "Black has no pieces left.");
        return isWhite ? phrase("Draughts", "White cannot move.")
                       : phrase("Draughts", "Black cannot move.");
    case Ending::Repetition:
        return drawnByRepetition();
    case Ending::LoneKing:
        return pluralPhrase("Draughts", "The lone king held out for %n move(s).")
            .counting(movesAllowedInEnding(rules(), m_board));
    case Ending::OnlyKings:
        return pluralPhrase("Draughts",
                            "Each side made %n move(s) with kings only, and took nothing.")
            .counting(rules().kingMovesToDraw);
    }
    return {};
}

BoardView Draughts::view() const
{
    const int size = rules().size;
    BoardView view{.style = BoardStyle::DarkSquares, .note = note()};
    view.columnLabels.resize(static_cast<std::size_t>(size));
    for (int row = 0; row < size; ++row)
        view.rowLabels.push_back(std::to_string(rules().numberOf({row % 2, row})));
    for (int row = size - 1; row >= 0; --row) {
        for (int column = row % 2; column < size; column += 2)
            view.cells.push_back(viewOf(rules(), m_board, {column, row}));
    }
    for (const Side side : bothSides)
        view.tallies[side] = phrase("Draughts", "Taken: %1").with(m_taken[side]);
    return view;
}

Message Draughts::note() const
{
    constexpr int pliesOfWarning = 10;
    if (m_ending != Ending::None)
        return {};
    if (compiledFor(rules(), [&]<const Rules & Law>() { return mustCapture<Law>(m_board); }))
        return phrase("Draughts", "A capture is compulsory.");
    const int pliesLeft = m_counts.pliesLeft(rules(), m_board);
    if (pliesLeft > pliesOfWarning || m_givenMoves != 0)
        return {};
    return phrase("Draughts", "Moves left before a draw: %1.")
        .with(std::max(1, (pliesLeft + 1) / 2));
}

std::string Draughts::fen() const
{
    return fenOf(rules(), m_board);
}

std::vector<Message> Draughts::effectsOf(const Move &move) const
{
    std::vector<Message> effects;
    if (move.taken > 0)
        effects.push_back(reportOfTaking(rules(), m_board.takenBy(move.footprint), m_board.kings));
    if (m_board.crowns(rules(), move.footprint))
        effects.push_back(phrase("Draughts", "Crowned."));
    return effects;
}

std::vector<Cell> Draughts::capturesOf(const Move &move) const
{
    return cellsOf(m_board.takenBy(move.footprint));
}

std::vector<Picks> Draughts::otherRoutesOf(const Move &move) const
{
    std::vector<Picks> others;
    if (!rules().mostMustBeTaken || move.taken < 2)
        return others;
    for (const Move &other : legalRoutes(rules(), m_board)) {
        if (other.footprint == move.footprint && !std::ranges::equal(other.route, move.route))
            others.push_back(picksOf(other));
    }
    return others;
}

std::uint64_t Draughts::perft(int depth) const
{
    return draughts::perft(rules(), m_board, depth);
}

} // namespace gameverse::draughts
