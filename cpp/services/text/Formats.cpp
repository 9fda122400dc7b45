#include "services/text/Formats.h"

#include <QDateTime>
#include <QLocale>

namespace gameverse {

QString Formats::number(qint64 value)
{
    return QLocale().toString(value);
}

QString Formats::percent(double share)
{
    return tr("%1%").arg(number(qRound(100 * share)));
}

QString Formats::digits(QString text)
{
    for (int digit = 0; digit <= 9; ++digit)
        text.replace(QString::number(digit), number(digit));
    return text;
}

QString Formats::list(QStringList items)
{
    items.removeAll(QString());
    //: Separates the items of a list.
    return items.join(tr(", "));
}

QString Formats::duration(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    const qint64 minutes = seconds / 60;
    if (minutes == 0)
        return tr("%1 s").arg(number(seconds));
    if (minutes < 60)
        return tr("%1 min %2 s").arg(number(minutes), number(seconds % 60));
    return tr("%1 h %2 min").arg(number(minutes / 60), number(minutes % 60));
}

QString Formats::date(qint64 time)
{
    //: A date, with the month as a word so that it cannot be mistaken for the day.
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(time), tr("d MMM yyyy"));
}

QString Formats::dateAndTime(qint64 time)
{
    const QTime clock = QDateTime::fromMSecsSinceEpoch(time).time();
    return tr("%1, %2").arg(date(time), QLocale().toString(clock, tr("HH:mm")));
}

QString Formats::utcDate(qint64 time)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(time).toUTC(), tr("d MMM yyyy"));
}

} // namespace gameverse
