#include "services/system/PrivateFiles.h"

#include <QDir>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace gameverse {
namespace {

constexpr QFile::Permissions ownersFile = QFile::ReadOwner | QFile::WriteOwner;

bool isOwn([[maybe_unused]] const QFileInfo &entry)
{
#ifdef Q_OS_UNIX
    return entry.ownerId() == geteuid();
#else
    return true;
#endif
}

} // namespace

bool makePrivateFolder(const QString &path)
{
    const QFileInfo folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!folder.exists() && !folder.isRoot() && makePrivateFolder(folder.path()))
        QDir().mkdir(folder.filePath(), ownersFile | QFile::ExeOwner);
    return QFileInfo(path).isDir();
}

void makePrivateFile(const QString &path)
{
    // If this fails, so does whatever opens the file next, and that names the cause.
    static_cast<void>(QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, ownersFile));
}

void closeToOthers([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_UNIX
    const QFileInfo entry(path);
    if (entry.exists() && isOwn(entry))
        QFile::setPermissions(path, entry.permissions() & (ownersFile | QFile::ExeOwner));
#endif
}

bool isShared(const QString &path)
{
    return QFile::permissions(path).testAnyFlags(QFile::WriteGroup | QFile::WriteOther);
}

bool isOwnFolder(const QString &path)
{
    const auto isOwnAndNoLink = [](const QFileInfo &entry) {
        return !entry.isSymLink() && isOwn(entry);
    };
    const QFileInfo folder(path);
    return folder.isDir() && isOwnAndNoLink(folder)
        && std::ranges::all_of(QDir(path).entryInfoList(QDir::AllEntries | QDir::Hidden
                                                        | QDir::System | QDir::NoDotAndDotDot),
                               isOwnAndNoLink);
}

} // namespace gameverse
