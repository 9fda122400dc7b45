// --smoke-test: proves that an installed program works, by using every screen and game in it.
#pragma once

#include "app/smoke/SmokeReport.h"

namespace gameverse {

class SmokeTest {
public:
    SmokeTest(App &app, QQmlEngine &engine, QQuickWindow &window, const QString &folder);

    /// Returns the program's exit status.
    int run();

private:
    void visitMenus();
    void changeSettings();
    void makeProfile();
    void playGame(const GameEntry &game);
    void chooseOpponent(const QString &name);
    void playBoardGame(const GameEntry &game);
    void playClassic(const GameEntry &game);
    void enter(const LegalMove &move);
    void playPingPong(const GameEntry &game);
    void playSoloGame(const GameEntry &game);
    void playSubwords(const GameEntry &game);
    void playTrivia(const GameEntry &entry);
    void playTheComputer();
    void visitStatistics();

    void openSetup(const GameEntry &game);
    void finishMatch(const GameEntry &game);
    void expectScreen(const QString &name);

    template <class Model>
    Model &screen() const
    {
        auto *found = m_app.navigator()->find<Model>();
        if (found == nullptr)
            throw std::runtime_error(std::string("no screen has a ")
                                     + Model::staticMetaObject.className());
        return *found;
    }

    App &m_app;
    Robot m_robot;
    SmokeReport m_report;
    QStringList m_warnings;
    QObject m_connections;
    qsizetype m_matchesPlayed = 0;
};

} // namespace gameverse
