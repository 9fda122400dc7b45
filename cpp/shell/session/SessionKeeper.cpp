#include "shell/session/SessionKeeper.h"

#include "shell/session/SoloScores.h"

namespace gameverse {

SessionKeeper::SessionKeeper(const Context &context, Session &session)
    : QObject(&session)
    , m_context(context)
    , m_session(session)
{
    connect(&session, &Session::started, this, [this] {
        m_owner = m_context.profiles.active();
        m_wasOvertaken = false;
    });
    connect(&context.profiles, &Profiles::changed, this, [this] {
        if (!m_owner)
            m_owner = m_context.profiles.active();
    });
    connect(&session, &Session::progressed, this, &SessionKeeper::save);
    connect(&session, &Session::discarded, this,
            [this] { m_context.kept.discard(m_session.progress().uid); });
    connect(&session, &Session::finished, this, &SessionKeeper::record);
    connect(&context.kept, &KeptMatches::overtaken, this, &SessionKeeper::noteOvertaken);
    connect(&m_autosave, &QTimer::timeout, this, &SessionKeeper::saveProgress);
    m_autosave.start(std::chrono::seconds(3));
}

void SessionKeeper::saveProgress()
{
    if (m_session.isTicking())
        save();
}

void SessionKeeper::save()
{
    const Snapshot snapshot = m_session.snapshot();
    if (const auto *game = std::get_if<KeptGame>(&snapshot))
        m_context.kept.keep(*game);
    else if (const auto *run = std::get_if<SoloRun>(&snapshot))
        m_context.scores.saveSoFar(*run);
}

void SessionKeeper::record(const SessionResult &result)
{
    const QString uid = m_session.progress().uid;
    if (!result.isRecorded) {
        m_context.kept.discard(uid);
        m_context.recorder.clearNews();
        return;
    }
    m_context.kept.forget(uid);
    if (const auto *match = std::get_if<FinishedMatch>(&result.entry)) {
        m_context.recorder.add(m_owner, *match);
    } else if (const auto *run = std::get_if<SoloRun>(&result.entry)) {
        const std::optional<Profile> scorer =
            result.scorer == ProfileKey() ? m_owner : m_context.profiles.find(result.scorer);
        if (!scorer || !m_owner || scorer->isSameAs(*m_owner))
            m_context.scores.add(*run);
        m_context.recorder.add(scorer ? scorer : m_owner, *run);
    }
}

void SessionKeeper::noteOvertaken(const QString &uid)
{
    if (uid != m_session.progress().uid || std::exchange(m_wasOvertaken, true)
        || !m_session.isTicking())
        return;
    m_session.pause();
    m_session.report(tr("This match has gone on in another copy of the program. If you play on "
                        "here, both are kept."));
}

} // namespace gameverse
