// The wait for a move where no clock runs: when the player may be warned, and the game claimed.
#pragma once

#include "services/net/Client.h"
#include "services/time/Clock.h"

#include <QtQml/qqmlregistration.h>

namespace gameverse {

class StallWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's stall")
    Q_PROPERTY(bool applies READ applies NOTIFY changed)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString buttonText READ buttonText NOTIFY changed)

public:
    StallWatch(const Clock &clock, Client &client, QObject *parent);

    void follow(const protocol::MatchNews &news, const QString &rival);
    void stop();

    /// The player has a seat at a match without a clock.
    bool applies() const { return m_applies; }
    /// They may warn or claim now.
    bool isReady() const
    {
        return isWaitedFor() && !m_isOwnTurn && secondsLeft() == 0 && m_applies;
    }
    QString buttonText() const { return m_isWarned && !m_isOwnTurn ? tr("Claim") : tr("Warn"); }
    /// Empty for as long as nobody need do anything.
    QString notice() const;

    /// Warns or claims, or says why it cannot.
    Q_INVOKABLE void act();

Q_SIGNALS:
    void changed();
    /// The notice has become another one.
    void alerted(const QString &notice);
    void refused(const QString &reason);

private:
    bool isWaitedFor() const { return m_waitEnds.has_value(); }
    int secondsLeft() const;
    void tick();

    const Clock &m_clock;
    Client &m_client;
    QString m_rival;
    std::optional<Clock::Time> m_waitEnds;
    bool m_applies = false;
    bool m_isOwnTurn = false;
    bool m_isWarned = false;
    bool m_isInTournament = false;
    std::tuple<bool, bool, bool> m_stageTold;
    QTimer m_ticking;
};

} // namespace gameverse
