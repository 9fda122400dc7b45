#include "shell/files/TypedPath.h"

#include "services/text/ScriptTranslator.h"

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
