#include "services/storage/DataFile.h"

#include "services/storage/Backup.h"
#include "services/storage/ProfileRepository.h"
#include "services/storage/Schema.h"

#include <QDateTime>
#include <QFile>

namespace gameverse {

std::unique_ptr<Database> DataFile::open(const QString &path, const Progress &progress)
{
    if (path != DataPlace::inMemory)
        DataPlace::prepare(path);
    if (QFile::exists(path + "-wal")) {
        // Closing a writable connection would fold that log into a file that we may refuse.
        Database untouched(path, Database::Access::ReadOnly);
        vettedVersion(untouched);
        checkForDamage(untouched);
    }

    auto database = std::make_unique<Database>(path);
    const int version = vettedVersion(*database);
    // The check, the backup, and a step for each version.
    const int stages = 2 + schema::currentVersion - version;
    int done = 0;
    const auto beginStage = [&] {
        if (progress && version > 0 && version < schema::currentVersion)
            progress(done++, stages);
    };
    beginStage();
    checkForDamage(*database);
    DataPlace::makePrivate(path);
    // With less than this, a power cut just after a commit could undo it.
    database->run("PRAGMA synchronous = EXTRA");
    if (version < schema::currentVersion)
        upgrade(*database, beginStage);
    database->run("PRAGMA foreign_keys = ON");
    database->pinVersion();
    ProfileRepository(*database).ensureOneIsActive(QDateTime::currentMSecsSinceEpoch());
    return database;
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

void DataFile::upgrade(Database &database, const std::function<void()> &beginStage)
{
    bool backedUp = false;
    for (int version = 0; version < schema::currentVersion;) {
        database.transaction([&] {
            version = vettedVersion(database);
            if (version == schema::currentVersion)
                return;
            if (version > 0 && !std::exchange(backedUp, true)) {
                beginStage();
                backUp(database.path(), version);
            }
            beginStage();
            // A new file is made in one go, so that it is never taken for an old one.
            const int target = version == 0 ? schema::currentVersion : version + 1;
            while (version < target)
                schema::applyStep(database, ++version);
        });
    }
}

} // namespace gameverse
