// The whole program with its real window, used by keys, for tests that need two of them.
#pragma once

#include "app/smoke/Robot.h"
#include "support/AppParts.h"
#include "support/NetworkSupport.h"

#include <QQmlApplicationEngine>
#include <QTemporaryDir>

namespace gameverse::testing {

/// Whatever it cannot do, it throws. Destroying it is as a crash: nothing is asked or said.
class PlayerWindow {
public:
    /// The clock is that of any referee that it runs.
    PlayerWindow(const QString &path, QString name, const SkippingClock &clock = {});

    const AppParts &app() const { return *m_app; }
    OnlinePlay &network() const { return app().program().network(); }
    OnlineSession &match() const { return *network().match(); }
    QQuickWindow &window() { return *m_window; }
    /// Gives the window the keyboard.
    Robot &keys();
    /// Lets dialogs and layouts finish, so that items are where they will be drawn.
    void settle();
    void activate(const QString &button);
    void await(const QString &screen) const;
    void awaitSpoken(const QString &part);
    void awaitDialog(const QString &title);
    bool shows(const QString &text) { return m_robot->itemWhere("text", text) != nullptr; }

    /// And types the player's name.
    void openNetworkPlay();
    /// As the first side. It gives the invitation.
    QString host(const QString &game, const QString &clock = "none",
                 const QString &address = "127.0.0.1", const QString &listing = "public");
    void follow(const QString &invitation, const QString &button = "Join");
    /// Waits for its turn, and then for the referee's word.
    void move(const QString &move);
    void concede();

    /// Result, ending, opponent and steps, the oldest first.
    QStringList history();

    QStringList spoken;
    QStringList dialogs; ///< The titles of all that have opened.

private:
    void noteDialog();

    QString m_path;
    QString m_name;
    QTemporaryDir m_imports;
    QQmlApplicationEngine m_engine;
    std::optional<AppParts> m_app;
    QQuickWindow *m_window = nullptr;
    std::optional<Robot> m_robot;
    QPointer<QQuickItem> m_lastDialog;
    QObject m_connections;
    QTimer m_watching;
};

} // namespace gameverse::testing
