#include "GameSaveModel.h"

#include "Translation.h"
#include "TypedPath.h"

#include <QSaveFile>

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
    return path.endsWith('.' + m_extension, Qt::CaseInsensitive) ? path : path + '.' + m_extension;
}

void GameSaveModel::writeTo(const QString &path)
{
    const QString shownPath = QDir::toNativeSeparators(path);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(m_contents) == m_contents.size()
        && file.commit())
        Q_EMIT written(tr("The game is saved as %1.").arg(shownPath));
    else
        Q_EMIT refused(tr("%1 could not be written: %2.").arg(shownPath, file.errorString()));
}

} // namespace gameverse
