#include "shell/files/GameSaveModel.h"

#include "services/text/Translation.h"
#include "shell/files/FileBytes.h"
#include "shell/files/TypedPath.h"

namespace gameverse {

void GameSaveModel::hold(const PastMatch &past)
{
    const auto format = fileFormatOf(past.match.game().key);
    if (!format)
        return;
    constexpr int longestName = 40;
    m_contents = QByteArray::fromStdString(gameverse::written(past.filed()));
    m_name = asFileName(tr("%1 against %2")
                            .arg(toQString(past.seats.first.name).left(longestName),
                                 toQString(past.seats.second.name).left(longestName)));
    m_extension = toQString(extensionOf(*format));
}

QString GameSaveModel::suggestedPath() const
{
    const QDir folder = documentsFolder();
    QString name = m_name + '.' + m_extension;
    for (int number = 2; folder.exists(name); ++number)
        name = QStringLiteral("%1 (%2).%3").arg(m_name, QString::number(number), m_extension);
    return QDir::toNativeSeparators(folder.filePath(name));
}

QString GameSaveModel::completed(const QString &path) const
{
    return withEnding(path, '.' + m_extension);
}

void GameSaveModel::writeTo(const QString &path)
{
    if (const QString problem = writeFile(path, m_contents); problem.isEmpty())
        Q_EMIT written(tr("The game is saved as %1.").arg(QDir::toNativeSeparators(path)));
    else
        Q_EMIT refused(problem);
}

} // namespace gameverse
