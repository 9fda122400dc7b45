// Starts any game, or goes on with a kept one, through the factory of its kind.
#pragma once

#include "shell/session/GameFactory.h"
#include "shell/session/SessionKeeper.h"

#include <QPointer>

#include <map>

namespace gameverse {

class Launcher : public QObject {
    Q_OBJECT

public:
    explicit Launcher(const Context &context) : m_context(context) {}

    void add(GameKind kind, std::unique_ptr<GameFactory> factory)
    {
        m_factories[kind] = std::move(factory);
    }
    GameFactory &factoryOf(const GameEntry &game) const { return *m_factories.at(game.kind); }

    /// The game opens over that screen, which can connect to Session::finished for the result.
    Session &start(ScreenModel &opener, const MatchPlan &plan, Help help = {});
    /// Starts a game of a tournament, or goes on with its kept match, which must be sound.
    Session &startFixture(ScreenModel &opener, const MatchPlan &plan, const Fixture &fixture,
                          std::uint64_t seed, const std::optional<KeptMatch> &kept);
    /// Goes on with that game's kept match, if there is one, over its setup.
    Q_INVOKABLE void resume(const QString &gameKey);
    /// Without one, it opens only the setup.
    Q_INVOKABLE void resumeOrSetUp(const QString &gameKey);
    Q_INVOKABLE QString pictureOf(const QString &gameKey) const;

    void saveProgress();
    /// Ends what is being played, for a program that is about to end.
    void closeSession();

private:
    Session &launch(ScreenModel &opener, std::unique_ptr<Session> session);

    const Context &m_context;
    std::map<GameKind, std::unique_ptr<GameFactory>> m_factories;
    QPointer<Session> m_session;
    QPointer<SessionKeeper> m_keeper;
};

} // namespace gameverse
