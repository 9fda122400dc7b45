// --smoke-test: proves that an installed program works, by using every screen and game in it.
#pragma once

#include "App.h"
#include "Robot.h"

#include <QDir>
#include <QFile>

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
    void playBoardGame(const GameEntry &game);
    void playClassic(const GameEntry &game);
    void enter(const LegalMove &move);
    void playArcadeGame(const GameEntry &game);
    void playSoloGame(const GameEntry &game);
    void playSubwords();
    void playTrivia();
    void playTheComputer();
    void visitStatistics();

    void openSetup(const GameEntry &game);
    void finishMatch(const GameEntry &game);
    void expectScreen(Navigator::Screen screen);
    void check(bool passed, const QString &claim);
    void capture(const QString &name);
    void savePicture(const QString &name, QSize size);
    void log(const QString &line);

    App &m_app;
    Robot m_robot;
    QDir m_folder;
    QFile m_log;
    QStringList m_warnings;
    QObject m_connections;
    qsizetype m_matchesPlayed = 0;
};

} // namespace gameverse
