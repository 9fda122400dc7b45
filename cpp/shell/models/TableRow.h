// One row of a table, with the sentence that a screen reader says for it.
#pragma once

#include <QObject>
#include <QStringList>

namespace gameverse {

struct TableRow {
    Q_GADGET
    Q_PROPERTY(QStringList cells MEMBER cells)
    Q_PROPERTY(QString spoken MEMBER spoken)
    Q_PROPERTY(bool faint MEMBER faint)

public:
    QStringList cells;
    QString spoken;
    bool faint = false; ///< It has nothing to report.
};

} // namespace gameverse
