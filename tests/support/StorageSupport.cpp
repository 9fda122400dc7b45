#include "support/StorageSupport.h"

#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace gameverse::testing {

ScratchFile::ScratchFile() : m_path(m_folder.filePath("Zoë's %1 игры/game verse.db"))
{
    QDir().mkpath(QFileInfo(m_path).path());
}

ScratchFile::ScratchFile(int version) : ScratchFile()
{
    writeBytes(m_path, bytesOf(oldFile(version)));
}

QString ScratchFile::sibling(const QString &name) const
{
    return QFileInfo(m_path).dir().filePath(name);
}

QStringList ScratchFile::filesInFolder() const
{
    return QFileInfo(m_path).dir().entryList(QDir::Files, QDir::Name);
}

QString oldFile(int version)
{
    if (version == 5)
        return TEST_DATA_DIR "/released/v5-family.db";
    return QStringLiteral(TEST_DATA_DIR "/version%1.db").arg(version);
}

QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

void writeBytes(const QString &path, const QByteArray &bytes, qint64 at)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(at) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

QStringList rowsOf(Database &database, const QString &sql)
{
    QStringList rows;
    database.forEachRow(sql, {}, [&](const QSqlQuery &row) {
        QStringList values;
        for (int column = 0; column < row.record().count(); ++column)
            values.append(row.isNull(column) ? "NULL" : row.value(column).toString());
        rows.append(values.join('|'));
    });
    return rows;
}

QStringList contentsOf(const QString &path)
{
    Database database(path, Database::Access::ReadOnly);
    QStringList contents = rowsOf(
        database,
        "SELECT user_version, name, sql FROM pragma_user_version, sqlite_master ORDER BY name");
    for (const QString &table :
         rowsOf(database, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1"))
        contents += rowsOf(database, QString("SELECT * FROM %1 ORDER BY 1, 2").arg(table));
    return contents;
}

QStringList releasedRowsOf(const QString &path)
{
    Database database(path, Database::Access::ReadOnly);
    Database model(oldFile(5), Database::Access::ReadOnly);
    QStringList rows;
    for (const QString &table :
         rowsOf(model, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1")) {
        const QString columns =
            rowsOf(model, QString("SELECT name FROM pragma_table_info('%1')").arg(table)).join(',');
        rows += rowsOf(database, QString("SELECT %1 FROM %2").arg(columns, table));
    }
    if (database.version() > 5) {
        rows += rowsOf(
            database,
            "SELECT profile_id, 'trivia', 'asked:' || question, 1, seen_at FROM seen_questions");
        rows +=
            rowsOf(database,
                   "SELECT replace(key, '.player2', '.mode'), CASE WHEN key GLOB '*.player2' THEN "
                   "iif(value = 'guest', 'human_vs_human', 'human_vs_computer') "
                   "ELSE replace(value, 'guest', 'person') END, updated_at FROM profile_settings "
                   "WHERE profile_id IN (SELECT profile_id FROM app_state)");
    }
    rows.sort();
    return rows;
}

QString failureOf(const std::function<void()> &work)
{
    try {
        work();
        return {};
    } catch (const StorageError &error) {
        return error.message();
    }
}

StoredMatch finishedMatch(const QString &gameKey, Verdict verdict, qint64 completedAt)
{
    return {.uid = QUuid::createUuid().toString(),
            .gameKey = gameKey,
            .modeKey = "human_vs_computer",
            .levelKey = "standard",
            .formatKey = "single",
            .playerName = "Ada",
            .opponentName = "Computer",
            .playerSide = "X",
            .opponentSide = "O",
            .verdict = verdict,
            .completedAt = completedAt};
}

} // namespace gameverse::testing
