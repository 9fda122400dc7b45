// Numbers, dates and durations as the player's locale writes them.
#pragma once

#include <QCoreApplication>

namespace gameverse {

class Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)

public:
    static QString number(qint64 value);
    /// The share runs from 0 to 1.
    static QString percent(double share);
    /// Text such as a clock's face, with the locale's digits.
    static QString digits(QString text);
    /// Of the items that are not empty.
    static QString list(QStringList items);
    static QString duration(qint64 milliseconds);

    /// These take epoch milliseconds.
    static QString date(qint64 time);
    static QString dateAndTime(qint64 time);
    static QString utcDate(qint64 time);
};

} // namespace gameverse
