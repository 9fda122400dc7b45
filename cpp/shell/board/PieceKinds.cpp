#include "shell/board/PieceKinds.h"

#include "shell/board/TypedWords.h"

namespace gameverse {
namespace {

template <class Predicate>
std::vector<Cell> cellsWhere(const BoardView &view, Predicate isWanted)
{
    std::vector<Cell> cells;
    for (const CellView &shown : view.cells) {
        if (shown.piece && isWanted(*shown.piece))
            cells.push_back(shown.cell);
    }
    return cells;
}

} // namespace

PieceKinds::PieceKinds(const GameEntry &game, const BoardView &view)
    : m_view(view)
    , m_kinds(game.insight.kinds)
{
    if (!m_kinds.empty() || !view.tray.empty() || view.canBeFlipped())
        return;
    for (const Side side : bothSides) {
        const char &symbol = game.sides[side].emblem.symbol;
        m_kinds.push_back({{&symbol, 1}, Message::verbatim({symbol})});
    }
}

const PieceKind *PieceKinds::called(const QString &word) const
{
    return findByWord(m_kinds, word);
}

QStringList PieceKinds::letters() const
{
    QStringList letters;
    for (const PieceKind &kind : m_kinds)
        letters << ownWordsOf(kind.words).front();
    return letters;
}

QStringList PieceKinds::plurals() const
{
    QStringList words;
    for (const PieceKind &kind : m_kinds)
        words << ownWordsOf(kind.words).back();
    return words;
}

std::vector<Cell> PieceKinds::cellsOf(const PieceKind &kind) const
{
    return cellsWhere(m_view, [&kind](const Piece &piece) {
        return kind.symbols.find(piece.symbol) != std::string_view::npos;
    });
}

std::vector<Cell> PieceKinds::cellsLike(const Piece &piece) const
{
    for (const PieceKind &kind : m_kinds) {
        if (kind.symbols.find(piece.symbol) != std::string_view::npos)
            return cellsOf(kind);
    }
    return cellsWhere(m_view,
                      [&piece](const Piece &other) { return other.symbol == piece.symbol; });
}

std::vector<Cell> PieceKinds::cellsOf(Side side) const
{
    return cellsWhere(m_view, [side](const Piece &piece) { return piece.owner == side; });
}

} // namespace gameverse
