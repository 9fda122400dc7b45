#include "Backup.h"

#include "SafeFile.h"
#include "StorageError.h"

#include <QCoreApplication>
#include <QDir>

namespace gameverse {
namespace {

constexpr qint64 chunkSize = 1 << 20;

bool isCopyOf(QFile &original, const QString &path)
{
    QFile other(path);
    if (other.size() != original.size() || !other.open(QIODevice::ReadOnly) || !original.seek(0))
        return false;
    while (!original.atEnd()) {
        const QByteArray chunk = original.read(chunkSize);
        if (chunk.isEmpty() || chunk != other.read(chunkSize))
            return false;
    }
    return true;
}

bool copyInto(QSaveFile &copy, QFile &original)
{
    if (!copy.open(QIODevice::WriteOnly) || !original.seek(0))
        return false;
    copy.setPermissions(original.permissions());
    while (!original.atEnd()) {
        if (copy.write(original.read(chunkSize)) <= 0)
            return false;
    }
    return committed(copy);
}

} // namespace

void backUp(QFile &original, int version)
{
    const QString stem = original.fileName() + QStringLiteral(".v%1").arg(version);
    QString path = stem + ".bak";
    for (int number = 2; QFile::exists(path); ++number) {
        if (isCopyOf(original, path))
            return;
        path = stem + QStringLiteral("-%1.bak").arg(number);
    }

    QSaveFile copy(path);
    if (copyInto(copy, original))
        return;
    const bool readFailed = original.error() != QFile::NoError;
    throw StorageError(
        StorageError::Kind::File,
        QCoreApplication::translate(
            "Backup", "%1 was not upgraded, because its backup %2 could not be written: %3.")
            .arg(QDir::toNativeSeparators(original.fileName()), QDir::toNativeSeparators(path),
                 readFailed ? original.errorString() : copy.errorString()));
}

} // namespace gameverse
