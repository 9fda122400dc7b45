#include "shell/session/Launcher.h"

#include "catalogue/Catalogue.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

Session &Launcher::start(ScreenModel &opener, const MatchPlan &plan, Help help)
{
    std::unique_ptr<Session> session = factoryOf(*plan.game).makeSession(m_context, plan);
    session->allow(help);
    return launch(opener, std::move(session));
}

Session &Launcher::startFixture(ScreenModel &opener, const MatchPlan &plan, const Fixture &fixture,
                                std::uint64_t seed, const std::optional<KeptMatch> &kept)
{
    std::unique_ptr<Session> session = factoryOf(*plan.game).makeSession(m_context, plan);
    session->playFor(fixture, seed);
    if (kept)
        session->continueWith(*kept);
    return launch(opener, std::move(session));
}

void Launcher::resume(const QString &gameKey)
{
    const std::optional<KeptMatch> stored = m_context.kept.takeUp(gameKey);
    if (!stored)
        return;
    const GameEntry *game = findGame(gameKey.toStdString());
    m_context.routes.openSetup(gameKey);
    std::unique_ptr<Session> session = factoryOf(*game).makeSession(m_context, {.game = game});
    session->continueWith(*stored);
    launch(m_context.navigator.top(), std::move(session));
}

void Launcher::resumeOrSetUp(const QString &gameKey)
{
    m_context.kept.has(gameKey) ? resume(gameKey) : m_context.routes.openSetup(gameKey);
}

Session &Launcher::launch(ScreenModel &opener, std::unique_ptr<Session> session)
{
    m_session = session.get();
    m_keeper = new SessionKeeper(m_context, *session);
    return m_context.navigator.pushOver(opener, std::move(session));
}

QString Launcher::pictureOf(const QString &gameKey) const
{
    const GameEntry *game = findGame(gameKey.toStdString());
    return game != nullptr ? factoryOf(*game).picture() : QString();
}

void Launcher::saveProgress()
{
    if (!m_keeper.isNull())
        m_keeper->saveProgress();
}

void Launcher::closeSession()
{
    saveProgress();
    if (!m_session.isNull())
        m_session->close();
}

} // namespace gameverse
