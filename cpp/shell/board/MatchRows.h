// What stands beside the board: the players' cards and the move list.
#pragma once

#include "match/Match.h"
#include "match/Seat.h"

#include <QCoreApplication>

namespace gameverse {

struct SeatRow {
    Q_GADGET
    Q_DECLARE_TR_FUNCTIONS(SeatRow)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString symbol MEMBER symbol)
    Q_PROPERTY(QString art MEMBER art)
    Q_PROPERTY(QString activity MEMBER activity)
    Q_PROPERTY(QString score MEMBER score)
    Q_PROPERTY(QStringList taken MEMBER taken)
    Q_PROPERTY(bool highlighted MEMBER highlighted)

public:
    static QList<SeatRow> of(const Match &match, const Seats &seats);

    QString name;
    QString symbol;
    QString art;
    QString activity; ///< Their side, and what they are doing.
    QString score;
    QStringList taken;        ///< The drawings of the chessmen that they have taken.
    bool highlighted = false; ///< It is their turn, or they have won.

private:
    static QString activityOf(const Match &match, const Seats &seats, Side side);
    static QString scoreOf(const Match &match, Side side);
};

/// A move of each side, and the chance steps that followed.
struct MoveRow {
    Q_GADGET
    Q_PROPERTY(QString first MEMBER first)
    Q_PROPERTY(QString second MEMBER second)
    Q_PROPERTY(QString chance MEMBER chance)
    Q_PROPERTY(QStringList spoken MEMBER spoken)

public:
    static QList<MoveRow> of(const std::vector<Step> &steps);

    QString first;
    QString second;
    QString chance;
    QStringList spoken;
    std::size_t steps = 0; ///< Of the round, up to its end.
};

} // namespace gameverse
