// What waits for the player's answer at a server: a tournament's game, or else a challenge.
#pragma once

#include "services/net/Client.h"
#include "shell/models/Context.h"

#include <QtQml/qqmlregistration.h>

namespace gameverse {

/// None of it opens a dialog, so nobody else can take the player's focus.
class Calls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool challenge READ isChallenge NOTIFY changed)

public:
    Calls(const Context &context, Client &client, QObject *parent);

    QString text() const;
    /// What an entrant must know even at another match: that a game is due, or that no call can
    /// come.
    QString urgentNews() const;
    bool isChallenge() const { return !isDue() && challenge() != nullptr; }

    Q_INVOKABLE void accept();
    Q_INVOKABLE void decline();

Q_SIGNALS:
    void changed();
    void challengeAccepted(const QString &gameId);
    void summonsAccepted();
    /// A game has become due, and the player must be on a screen that shows it.
    void summoned();

private:
    bool isDue() const;
    /// It is due, and the player is not there.
    bool isSummoned() const;
    QString summons() const;
    /// The one that is shown, or null.
    const protocol::Listing *challenge() const;
    void follow();
    void followConnection();
    void call(const QString &name);

    const Context &m_context;
    Client &m_client;
    QString m_challengeId; // It stays in front until it is answered, whatever others come.
    QString m_said;        // Names the call that was announced last.
    QString m_outage;
    QTimer m_countdown;
};

} // namespace gameverse
