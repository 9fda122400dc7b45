#include "features/study/AnalysisKeeper.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/data/Profiles.h"

#include <QUuid>

namespace gameverse {

AnalysisKeeper::AnalysisKeeper(const Context &context, QString uid, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_uid(uid.isEmpty() ? QUuid::createUuid().toString(QUuid::WithoutBraces) : std::move(uid))
    , m_owner(context.profiles.active())
{}

void AnalysisKeeper::save(const FiledGame &game, const QStringList &firstMoves)
{
    if (!m_owner)
        m_owner = m_context.profiles.active();
    if (!m_owner) {
        noteFailure(tr("The data file is not open."));
        return;
    }
    QString title = firstMoves.isEmpty() ? tr("A position") : Formats::list(firstMoves);
    if (!game.players.first.empty() && !game.players.second.empty())
        title =
            tr("%1 against %2").arg(toQString(game.players.first), toQString(game.players.second));
    const ListedAnalysis listed{m_uid, toQString(game.record.gameKey), title,
                                m_context.clock.wall()};
    m_context.store.run(
        this,
        [owner = *m_owner, listed, game](Database &database) {
            AnalysisRepository(database).save(owner, listed, game);
            return true;
        },
        [this](bool) { noteFailure({}); },
        [this](const StorageError &error) { noteFailure(error.message()); });
}

void AnalysisKeeper::noteFailure(const QString &cause)
{
    const QString problem =
        cause.isEmpty() ? cause : tr("This analysis is not saved. %1").arg(cause);
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT problemChanged();
}

} // namespace gameverse
