#include "services/storage/Backup.h"

#include "services/storage/Database.h"
#include "services/system/PrivateFiles.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>
#include <QSqlQuery>

#include <filesystem>

namespace gameverse {
namespace {

QByteArray digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && digest.addData(&file) ? digest.result() : QByteArray();
}

QMap<QString, qint64> rowCountsOf(Database &database)
{
    QMap<QString, qint64> counts;
    database.forEachRow("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0", {},
                        [&](const QSqlQuery &row) { counts[row.value(0).toString()] = 0; });
    for (const auto &[table, count] : counts.asKeyValueRange())
        count =
            database.scalar("SELECT count(*) FROM \"" + QString(table).replace('"', "\"\"") + '"')
                .toLongLong();
    return counts;
}

bool isSound(Database &database)
{
    return database.scalar("PRAGMA quick_check(1)") == "ok";
}

/// A backup that is cut off must not be what a player finds under the documented name.
bool isBrokenDatabase(const QString &path)
{
    if (QFile file(path); !file.open(QIODevice::ReadOnly) || file.read(15) != "SQLite format 3")
        return false;
    try {
        Database earlier(path, Database::Access::ReadOnly);
        return !isSound(earlier);
    } catch (const StorageError &error) {
        return error.kind() == StorageError::Kind::Damaged;
    }
}

void writeCheckedCopy(const QString &path, const QString &draft, int version)
{
    QFile::remove(draft);
    makePrivateFile(draft);
    Database original(path, Database::Access::ReadOnly);
    original.run("VACUUM INTO ?", {draft});

    Database copy(draft);
    if (!isSound(copy) || rowCountsOf(copy) != rowCountsOf(original))
        throw copy.fault(Database::tr("%1 is damaged."));
    // A commit puts the whole file safely on the disk, which VACUUM INTO may not have done.
    copy.run(QStringLiteral("PRAGMA user_version = %1").arg(version));
}

void giveName(const QString &draft, const QString &stem)
{
    QString name = stem + ".bak";
    if (isBrokenDatabase(name))
        QFile::rename(name, name + ".damaged");
    for (int number = 2; QFileInfo::exists(name); ++number) {
        if (QFileInfo(name).size() == QFileInfo(draft).size() && digestOf(name) == digestOf(draft))
            return;
        name = stem + QStringLiteral("-%1.bak").arg(number);
    }
    // QFile would copy a file that it cannot rename, and a copy can be cut short.
    std::error_code error;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(),
                            QFileInfo(name).filesystemFilePath(), error);
    if (error)
        throw StorageError(StorageError::Kind::File, QString::fromLocal8Bit(error.message()) + '.');
}

} // namespace

void backUp(const QString &path, int version)
{
    const QString stem = path + QStringLiteral(".v%1").arg(version);
    const QString draft = stem + ".part";
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    try {
        writeCheckedCopy(path, draft, version);
        giveName(draft, stem);
    } catch (const StorageError &error) {
        throw StorageError(
            StorageError::Kind::File,
            QCoreApplication::translate(
                "Backup", "%1 was not upgraded, because its backup could not be written. %2")
                .arg(QDir::toNativeSeparators(path), error.message()));
    }
}

} // namespace gameverse
