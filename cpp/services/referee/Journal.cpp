#include "services/referee/Journal.h"

#include "services/text/Translation.h"

#include <QLoggingCategory>

namespace gameverse::journal {
namespace {

Q_LOGGING_CATEGORY(category, "gameverse.referee", QtWarningMsg)

} // namespace

// QDebug puts a QString in quotes, and escapes whatever in it is not plain, printable text.
void stageOf(const QString &id, const OnlineMatch &onlineMatch)
{
    const MatchRecord &record = onlineMatch.match().record();
    const QString first = toQString(onlineMatch.occupant(Side::First).name);
    const QString second = toQString(onlineMatch.occupant(Side::Second).name);
    if (onlineMatch.state() == OnlineMatch::State::Waiting)
        qCInfo(category) << qPrintable(id) << "created:" << record.gameKey.c_str() << "by"
                         << first + second;
    else if (onlineMatch.state() == OnlineMatch::State::Active)
        qCInfo(category) << qPrintable(id) << "active:" << first << "against" << second;
    else
        qCInfo(category) << qPrintable(id)
                         << "finished:" << keyOf(onlineMatch.match().result()).data()
                         << protocol::keyOf(record.ending).data();
}

void closed(const QString &id, LeaveReason reason)
{
    qCInfo(category) << qPrintable(id) << "closed:" << protocol::keyOf(reason).data();
}

} // namespace gameverse::journal
