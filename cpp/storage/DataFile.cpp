#include "DataFile.h"

#include "Backup.h"
#include "ProfileRepository.h"
#include "Schema.h"

#include <QDateTime>
#include <QDir>

namespace gameverse {
namespace {

constexpr qint64 sqliteHeaderSize = 100;

QString dataFolder()
{
#ifdef Q_OS_WIN
    if (const QString local = qEnvironmentVariable("LOCALAPPDATA"); !local.isEmpty())
        return QDir::fromNativeSeparators(local);
#else
    if (QString data = qEnvironmentVariable("XDG_DATA_HOME"); !data.isEmpty())
        return data;
    if (const QString home = qEnvironmentVariable("HOME"); !home.isEmpty())
        return home + "/.local/share";
#endif
    return QDir::tempPath();
}

} // namespace

QString DataFile::defaultPath()
{
    return QDir(dataFolder()).absoluteFilePath("GameVerseArena/gameverse.db");
}

std::unique_ptr<Database> DataFile::open(const QString &path)
{
    if (path != inMemory)
        preparePlace(path);
    if (QFile::exists(path + "-wal")) {
        // Closing a writable connection would fold that log into a file that we may refuse.
        Database untouched(path, Database::Access::ReadOnly);
        vettedVersion(untouched);
        checkForDamage(untouched);
    }

    auto database = std::make_unique<Database>(path);
    const int version = vettedVersion(*database);
    checkForDamage(*database);
    // With less than this, a power cut just after a commit could undo it.
    database->run("PRAGMA synchronous = EXTRA");
    if (version < schema::currentVersion)
        upgrade(*database);
    database->run("PRAGMA foreign_keys = ON");
    database->pinVersion();
    ProfileRepository(*database).ensureOneIsActive(QDateTime::currentMSecsSinceEpoch());
    return database;
}

void DataFile::preparePlace(const QString &path)
{
    const QFileInfo file(path);
    const auto refuse = [&](const QString &cause) {
        throw StorageError(StorageError::Kind::File, cause.arg(QDir::toNativeSeparators(path)));
    };
    if (file.isDir())
        refuse(tr("%1 is a folder, not a file."));
    // SQLite would take the shortest of these for empty, and write over it.
    if (file.exists() && (!file.isFile() || (file.size() > 0 && file.size() < sqliteHeaderSize)))
        refuse(tr("%1 is not a database."));
    if (!QDir().mkpath(file.absolutePath()))
        refuse(tr("The folder for %1 cannot be made."));
}

int DataFile::vettedVersion(Database &database)
{
    // One snapshot, as another copy of the program may be upgrading the file.
    database.run("SAVEPOINT vetting");
    const int version = database.version();
    const int owner = database.scalar("PRAGMA application_id").toInt();
    const bool isBlank = database.scalar("SELECT count(*) FROM sqlite_master").toInt() == 0;
    const bool isMarked = owner == schema::applicationId;
    const bool fits = version == 0 ? isBlank
                                   : version > 0
            && schema::matchesVersion(database, std::min(version, schema::currentVersion));
    const bool hasProfiles = schema::matchesVersion(database, 1);
    database.run("RELEASE vetting");

    if (version > schema::currentVersion && (isMarked || (owner == 0 && hasProfiles)))
        throw database.fault(tr("%1 is from a newer GameVerse Arena: its format is version %2."),
                             QString::number(version));
    if (isMarked && !fits)
        throw database.fault(tr("%1 is damaged: some of its tables are missing."));
    if (!fits || (owner != 0 && !isMarked))
        throw database.fault(tr("%1 is another program's database."));
    return version;
}

void DataFile::checkForDamage(Database &database)
{
    const QString finding = database.scalar("PRAGMA quick_check(1)").toString();
    if (finding != "ok")
        throw database.fault(tr("%1 is damaged: %2."), finding.section(u'\n', -1));
}

void DataFile::upgrade(Database &database)
{
    // Closing any handle on a file drops the process's locks on it, so this outlives them all.
    QFile original(database.path());
    bool backedUp = false;
    database.run("PRAGMA wal_checkpoint(TRUNCATE)");

    for (int version = 0; version < schema::currentVersion;) {
        database.transaction([&] {
            version = vettedVersion(database);
            if (version == schema::currentVersion)
                return;
            if (version > 0 && !std::exchange(backedUp, true)) {
                original.open(QIODevice::ReadOnly);
                backUp(original, version);
            }
            // A new file is made in one go, so that it is never taken for an old one.
            const int target = version == 0 ? schema::currentVersion : version + 1;
            while (version < target)
                schema::applyStep(database, ++version);
        });
    }
}

} // namespace gameverse
