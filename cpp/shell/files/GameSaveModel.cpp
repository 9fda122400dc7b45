#include "shell/files/GameSaveModel.h"

#include "services/text/Translation.h"
#include "shell/data/Preferences.h"
#include "shell/files/FileBytes.h"
#include "shell/files/TypedPath.h"

namespace gameverse {
namespace {

constexpr QLatin1String lastFolderKey("files.saveFolder");

struct Addition {
    QString problem;
    bool wasThere = false;
};

Addition addToFile(const QString &path, const FiledGame &game)
{
    const QString name = QFileInfo(path).fileName();
    const auto before = bytesOfFile(path, refusalOfFileSize);
    const auto *bytes = std::get_if<std::string>(&before);
    const auto after = bytes != nullptr ? withGameAdded(*bytes, name.toStdString(), game) : before;
    if (const auto *refusal = std::get_if<Refusal>(&after))
        return {GameSaveModel::tr("The game was not added to %1. %2")
                    .arg(name, translated(refusal->reason))};
    if (std::get<std::string>(after) == *bytes)
        return {.wasThere = true};
    return {writeFile(path, QByteArray::fromStdString(std::get<std::string>(after)))};
}

} // namespace

GameSaveModel::GameSaveModel(const Context &context, QObject *parent)
    : SaveModel(context.announcer, parent)
    , m_preferences(context.preferences)
{}

void GameSaveModel::hold(const PastMatch &past)
{
    const auto format = fileFormatOf(past.match.game().key);
    if (!format)
        return;
    constexpr int longestName = 40;
    m_game = past.filed();
    m_name = asFileName(tr("%1 against %2")
                            .arg(toQString(past.seats.first.name).left(longestName),
                                 toQString(past.seats.second.name).left(longestName)));
    m_extension = toQString(extensionOf(*format));
}

QString GameSaveModel::suggestedPath() const
{
    const QDir folder = folderOrDocuments(m_preferences.value(lastFolderKey));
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
    conclude(path, writeFile(path, QByteArray::fromStdString(gameverse::written(m_game))),
             tr("The game is saved as %1."));
}

// It does not heed a stop, so the game is added even if the program is ending.
void GameSaveModel::addTo(const QString &path)
{
    m_adding.start(
        [this, path, game = m_game](const std::stop_token &, const BackgroundWork::Post &post) {
            post([this, path, addition = addToFile(path, game)] {
                conclude(path, addition.problem,
                         addition.wasThere ? tr("The game is in %1 already.")
                                           : tr("The game is added to %1."));
            });
        });
}

void GameSaveModel::conclude(const QString &path, const QString &problem, const QString &news)
{
    if (!problem.isEmpty()) {
        Q_EMIT refused(problem);
        return;
    }
    m_preferences.set(lastFolderKey, QFileInfo(path).path());
    Q_EMIT written(news.arg(QDir::toNativeSeparators(path)));
}

} // namespace gameverse
