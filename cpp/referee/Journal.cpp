#include "Journal.h"

#include "Translation.h"

#include <QLoggingCategory>

namespace gameverse::journal {
namespace {

Q_LOGGING_CATEGORY(category, "gameverse.referee", QtWarningMsg)

} // namespace

// QDebug puts a QString in quotes, and escapes whatever in it is not plain, printable text.
void stageOf(const QString &id, const Table &table)
{
    const MatchRecord &record = table.match().record();
    const QString first = toQString(table.occupant(Side::First).name);
    const QString second = toQString(table.occupant(Side::Second).name);
    if (table.state() == Table::State::Waiting)
        qCInfo(category) << qPrintable(id) << "created:" << record.gameKey.c_str() << "by"
                         << first + second;
    else if (table.state() == Table::State::Active)
        qCInfo(category) << qPrintable(id) << "active:" << first << "against" << second;
    else
        qCInfo(category) << qPrintable(id) << "finished:" << keyOf(table.match().result()).data()
                         << protocol::keyOf(record.ending).data();
}

void closed(const QString &id, protocol::Farewell reason)
{
    qCInfo(category) << qPrintable(id) << "closed:" << protocol::keyOf(reason).data();
}

} // namespace gameverse::journal
