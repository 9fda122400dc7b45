// What lies along a column or a diagonal, or round a cell, in words.
#pragma once

#include "core/BoardView.h"

#include <QCoreApplication>

namespace gameverse {

class LineSpeech {
    Q_DECLARE_TR_FUNCTIONS(LineSpeech)

public:
    /// From the first row up.
    static QString readColumn(const BoardView &view, Cell cell);
    /// The rising one and the falling one, each from its lowest column.
    static QStringList readDiagonals(const BoardView &view, Cell cell);
    static QString readNeighbours(const BoardView &view, Cell cell);

private:
    static QString contentsOf(const BoardView &view, const std::vector<Cell> &line);
};

} // namespace gameverse
