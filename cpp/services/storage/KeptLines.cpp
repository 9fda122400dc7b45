#include "services/storage/KeptLines.h"

#include "services/storage/KeptMatchRepository.h"

#include <QJsonDocument>
#include <QUuid>

namespace gameverse {
namespace {

/// The clocks may differ between two records of one line.
QJsonValue stepsIn(const QString &record)
{
    return QJsonDocument::fromJson(record.toUtf8())["rounds"];
}

} // namespace

void KeptLines::takeUp(const QString &uid, const QString &record)
{
    m_lines[uid] = {uid, record};
}

bool KeptLines::change(Database &database, const QString &uid, const QString &record,
                       const std::function<void(const QString &)> &write)
{
    Line line = m_lines.value(uid, {uid, {}});
    bool isIdle = false;
    database.transaction([&] {
        if (!line.record.isEmpty() && isOvertaken(database, line)) {
            isIdle = stepsIn(record) == stepsIn(line.record);
            line.storedUid = QUuid::createUuid().toString(QUuid::WithoutBraces);
        }
        if (!isIdle)
            write(line.storedUid);
    });
    if (!isIdle)
        m_lines[uid] = {line.storedUid, record};
    return !isIdle;
}

bool KeptLines::isOvertaken(Database &database, const Line &line)
{
    KeptMatchRepository matches(database);
    const std::optional<QString> record = matches.recordOf(line.storedUid);
    return record ? stepsIn(*record) != stepsIn(line.record) : matches.isFinished(line.storedUid);
}

} // namespace gameverse
