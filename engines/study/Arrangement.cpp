#include "study/Arrangement.h"

#include <algorithm>

namespace gameverse {
namespace {

/// A position that has every kind of piece.
std::string sampleOf(BoardStyle style)
{
    if (style == BoardStyle::Squares)
        return {};
    return style == BoardStyle::DarkSquares ? "W:W21,K22:B9,K10" : "B:Ba1:Wc3";
}

} // namespace

Arrangement::Arrangement(const GameEntry &game, std::string variant, const Position &position)
    : m_game(&game)
    , m_variant(std::move(variant))
    , m_view(position.view())
{
    // Nothing has been played, and nothing is counted.
    for (CellView &cell : m_view.cells) {
        cell = {.cell = cell.cell,
                .name = cell.name,
                .piece = cell.piece,
                .pieceName = cell.pieceName,
                .starPoint = cell.starPoint};
    }
    m_view.isBeingCounted = false;
}

std::vector<Arrangement::Kind> Arrangement::kinds() const
{
    const BoardView sample =
        std::get<Position>(m_game->startAt({m_variant, sampleOf(m_view.style)})).view();
    std::vector<Kind> found;
    for (const CellView &cell : sample.cells) {
        if (cell.piece && std::ranges::count(found, *cell.piece, &Kind::piece) == 0)
            found.push_back({*cell.piece, cell.pieceName});
    }
    std::ranges::sort(found, {}, [](const Kind &kind) {
        constexpr std::string_view chessmen = "kqrbnp";
        return std::tuple(kind.piece.owner, chessmen.find(lowerCased({&kind.piece.symbol, 1})),
                          -kind.piece.symbol);
    });
    return found;
}

void Arrangement::toggle(Cell cell, const Kind &kind)
{
    CellView &place = m_view.at(cell);
    place.piece = place.piece == kind.piece ? std::nullopt : std::optional(kind.piece);
    place.pieceName = place.piece ? kind.name : Message();
}

void Arrangement::clear()
{
    for (CellView &cell : m_view.cells) {
        cell.piece.reset();
        cell.pieceName = {};
    }
}

std::string Arrangement::fen(Side mover) const
{
    if (m_view.style == BoardStyle::Squares)
        return chessFen(mover);
    return letterOf(mover) + (':' + listOf(Side::First)) + ':' + listOf(Side::Second);
}

std::string Arrangement::listOf(Side side) const
{
    std::vector<std::string> names;
    for (const CellView &cell : m_view.cells) {
        if (!cell.piece || cell.piece->owner != side)
            continue;
        const bool isKing = m_view.isChequered() && cell.piece->symbol < 'a';
        names.push_back((isKing ? "K" : "") + cell.name.text());
    }
    return letterOf(side) + joined(names, ",");
}

std::string Arrangement::chessFen(Side mover) const
{
    std::string text;
    for (const CellView &cell : m_view.cells) {
        if (cell.cell.column() == 0 && !text.empty())
            text += '/';
        if (cell.piece)
            text += cell.piece->symbol;
        else if (!text.empty() && text.back() >= '1' && text.back() <= '8')
            ++text.back();
        else
            text += '1';
    }
    const auto has = [this](int column, int row, char symbol) {
        const std::optional<Piece> &piece = m_view.find({column, row})->piece;
        return piece && piece->symbol == symbol;
    };
    std::string castling;
    for (const auto &[row, letters] : {std::pair(0, "KRQ"), std::pair(7, "krq")}) {
        if (has(4, row, letters[0]) && has(7, row, letters[1]))
            castling += letters[0];
        if (has(4, row, letters[0]) && has(0, row, letters[1]))
            castling += letters[2];
    }
    return text + (mover == Side::First ? " w " : " b ") + (castling.empty() ? "-" : castling)
        + " - 0 1";
}

} // namespace gameverse
