// The labels, shapes and arrows that are drawn over a board.
#pragma once

#include "formats/Markup.h"

#include <QObject>
#include <QPoint>

namespace gameverse {

struct MarkRow {
    Q_GADGET
    Q_PROPERTY(QString shape MEMBER shape)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QPoint from MEMBER from)
    Q_PROPERTY(QPoint to MEMBER to)

public:
    static QList<MarkRow> of(const std::vector<BoardMark> &marks);
    /// An arrow along a move's cells, or a circle if it has one. A pass has neither.
    static QList<MarkRow> ofRoute(const std::vector<Cell> &cells);

    QString shape;
    QString label;
    QPoint from; ///< A column and a row.
    QPoint to;
};

} // namespace gameverse
