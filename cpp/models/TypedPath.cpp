#include "TypedPath.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace gameverse {

QDir documentsFolder()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return folder.exists() ? folder : QDir::home();
}

QString absolutePathOf(const QString &typed, const QDir &folder)
{
    const QString path = QDir::fromNativeSeparators(typed.trimmed());
    return path == "~" || path.startsWith("~/") ? QDir::home().filePath(path.mid(2))
                                                : folder.filePath(path);
}

QString asFileName(QString text)
{
    static const QRegularExpression unsafeInFileNames(R"([/\\:*?"<>|])");
    return text.replace(unsafeInFileNames, "_");
}

} // namespace gameverse
