#include "services/storage/DataPlace.h"

#include "services/storage/StorageError.h"
#include "services/system/PrivateFiles.h"

#include <QDir>

namespace gameverse {
namespace {

constexpr qint64 sqliteHeaderSize = 100;
constexpr QLatin1String ownFolderName("GameVerseArena");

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

/// Anyone can make our folder in the temporary one, and fill it with files of their own.
bool isInStrangersFolder(const QString &path)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (folder != QDir::temp().absoluteFilePath(ownFolderName))
        return false;
    // Making and closing it first leaves nobody the chance to do so after the check.
    makePrivateFolder(folder);
    if (!QFileInfo(folder).isSymLink())
        closeToOthers(folder);
    return !isOwnFolder(folder);
}

} // namespace

QString DataPlace::defaultPath(const QString &name)
{
    return QDir(dataFolder()).absoluteFilePath(ownFolderName + '/' + name);
}

void DataPlace::prepare(const QString &path)
{
    const QFileInfo file(path);
    const auto refuse = [&](const QString &cause) {
        throw StorageError(StorageError::Kind::File, cause.arg(QDir::toNativeSeparators(path)));
    };
    if (isInStrangersFolder(path))
        refuse(tr("The folder of %1 is not yours alone. Set HOME, or choose another file with "
                  "--database."));
    if (file.isDir())
        refuse(tr("%1 is a folder, not a file."));
    // SQLite would take the shortest of these for empty, and write over it.
    if (file.exists() && (!file.isFile() || (file.size() > 0 && file.size() < sqliteHeaderSize)))
        refuse(tr("%1 is not a database."));
    if (!makePrivateFolder(file.absolutePath()))
        refuse(tr("The folder for %1 cannot be made."));
    makePrivateFile(path);
}

void DataPlace::makePrivate(const QString &path)
{
    if (path == inMemory)
        return;
    const QFileInfo file(path);
    const QDir folder = file.absoluteDir();
    if (file.absolutePath() == QFileInfo(defaultPath()).absolutePath())
        closeToOthers(file.absolutePath());
    if (isShared(path))
        return;
    for (const char *ending : {"", "-wal", "-shm"})
        closeToOthers(path + ending);
    for (const QString &backup : folder.entryList({"*.v*.bak"}, QDir::Files | QDir::Hidden)) {
        if (backup.startsWith(file.fileName() + ".v"))
            closeToOthers(folder.filePath(backup));
    }
}

QString DataPlace::folderBeside(const QString &path, const QString &ending)
{
    if (path == inMemory || isInStrangersFolder(path))
        return {};
    if (!isShared(path))
        closeToOthers(path + ending);
    return path + ending;
}

} // namespace gameverse
