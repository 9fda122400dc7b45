// A fixture: the program with the profiles Player 1, Bo and Ada, of which Ada is active.
#pragma once

#include "support/TimedApp.h"

namespace gameverse::testing {

class Family : protected TimedApp {
protected:
    static constexpr auto classic = "classic_tic_tac_toe";

    void startWithFamily()
    {
        startAfresh();
        for (const char *name : {"Bo", "Ada"})
            m_app->profiles()->create(name);
        m_app->settle();
    }

    QStringList rows(const QString &sql) const
    {
        m_app->settle();
        Database database(m_file->path());
        return rowsOf(database, sql);
    }

    void change(const QString &sql) const
    {
        m_app->settle();
        Database(m_file->path()).runScript(sql);
    }

    static void choose(ChoiceModel &choice, const QString &name)
    {
        choice.choose(static_cast<int>(choice.names().indexOf(name)));
        QCOMPARE(choice.name(), name);
    }

    /// By their names in the lists.
    void seat(const QString &gameKey, const QStringList &players) const
    {
        m_app->openSetup(gameKey);
        for (int number = 0; number < players.size(); ++number)
            choose(*m_app->seat(number).player(), players[number]);
    }

    /// The first wins a game of Classic.
    void beat(const QString &winner, const QString &loser) const
    {
        seat(classic, {winner, loser});
        m_app->setup()->start();
        m_app->play(RunningApp::firstWins);
    }

    void activate(int row) const
    {
        m_app->openMenu();
        m_app->profiles()->activate(row);
        m_app->settle();
    }
};

} // namespace gameverse::testing
