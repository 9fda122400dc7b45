#include "shell/files/TypedPath.h"

#include "services/text/ScriptTranslator.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace gameverse {

QDir documentsFolder()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return folder.exists() ? folder : QDir::home();
}

QDir folderOrDocuments(const QString &remembered)
{
    return QFileInfo(remembered).isDir() ? QDir(remembered) : documentsFolder();
}

QString absolutePathOf(const QString &typed, const QDir &folder)
{
    if (typed.trimmed().startsWith("file:/"))
        return QUrl(typed.trimmed()).toLocalFile();
    const QString path = QDir::fromNativeSeparators(typed.trimmed());
    return path == "~" || path.startsWith("~/") ? QDir::home().filePath(path.mid(2))
                                                : folder.filePath(path);
}

QString withEnding(const QString &path, const QString &ending)
{
    return path.endsWith(ending, Qt::CaseInsensitive) ? path : path + ending;
}

QString asFileName(QString text)
{
    static const QRegularExpression unsafeInFileNames(R"([/\\:*?"<>|])");
    return withoutDirectionMarks(std::move(text)).replace(unsafeInFileNames, "_");
}

} // namespace gameverse
