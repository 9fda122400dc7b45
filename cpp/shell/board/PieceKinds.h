// The kinds of piece that a player can ask for, by a letter or a word, and where they stand.
#pragma once

#include "core/GameEntry.h"

#include <QStringList>

namespace gameverse {

class PieceKinds {
public:
    /// A game that declares none has its sides' marks, such as X and O, unless it has a tray.
    PieceKinds(const GameEntry &game, const BoardView &view);

    const std::vector<PieceKind> &all() const { return m_kinds; }
    /// In the window's language, or else in English. Letter case does not matter.
    const PieceKind *called(const QString &word) const;
    /// In the window's language.
    QStringList letters() const;
    QStringList plurals() const;

    std::vector<Cell> cellsOf(const PieceKind &kind) const;
    /// Those of both sides that are of that piece's kind.
    std::vector<Cell> cellsLike(const Piece &piece) const;
    std::vector<Cell> cellsOf(Side side) const;

private:
    const BoardView &m_view;
    std::vector<PieceKind> m_kinds;
};

} // namespace gameverse
