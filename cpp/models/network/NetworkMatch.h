// A match that a referee keeps, as one of its players or a spectator meets it.
#pragma once

#include "Client.h"
#include "MatchPresenter.h"

#include <QDeadlineTimer>

namespace gameverse {

class NetworkMatch : public gameverse::MatchPresenter {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.network.match")
    Q_PROPERTY(bool seated READ isSeated NOTIFY changed)
    Q_PROPERTY(bool inTouch READ isInTouch NOTIFY changed)
    Q_PROPERTY(bool recorded READ isRecorded NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString verdictButton READ verdictButton NOTIFY changed)
    Q_PROPERTY(QStringList verdictDetails READ verdictDetails NOTIFY changed)
    Q_PROPERTY(bool canRematch READ canRematch NOTIFY changed)
    Q_PROPERTY(bool awaitsRematch READ awaitsRematch NOTIFY changed)
    Q_PROPERTY(QString rematchNote READ rematchNote NOTIFY changed)
    Q_PROPERTY(QString trouble READ trouble NOTIFY troubleChanged)

public:
    NetworkMatch(Client &client, Announcer &announcer, Mixer &mixer, QObject *parent = nullptr);

    /// Follows the client's table, whose match has begun.
    void refresh();
    /// The client has lost its place. That needs no word once there is a result.
    void cutShort(const QString &cause);
    void close();

    bool isShowing() const { return m_news.has_value(); }
    bool isSeated() const { return m_news && m_news->you; }
    bool isInTouch() const { return m_client.isInTouch(); }
    bool isRoundOver() const override { return m_match.isRoundOver() || !m_cutShortBy.isEmpty(); }
    bool isRecorded() const { return isSeated() && m_match.isRoundOver(); }
    /// The title, the first button and the text of the one dialog at the end.
    QString verdict() const { return verdictWords().first; }
    QString verdictButton() const { return verdictWords().second; }
    QStringList verdictDetails() const;
    bool canRematch() const;
    /// The other player is away, and so may not know the result.
    bool isResultUnseen() const;
    bool awaitsRematch() const { return m_awaitsRematch; }
    QString rematchNote() const;
    /// Whose connection is down, and for how much longer that may be.
    QString trouble() const;

    bool play(const QString &move) override;
    void offerDraw() override;
    Q_INVOKABLE void refuseHelp();
    Q_INVOKABLE void concede();
    /// For when the referee cannot be reached to concede to.
    Q_INVOKABLE void stopWaiting();
    Q_INVOKABLE void askRematch();
    /// For a spectator, or once the match is over.
    Q_INVOKABLE void leave();

Q_SIGNALS:
    void troubleChanged();
    void began();
    /// A player's match has a result. This comes once for each.
    void finished(int number, qint64 durationMs);
    void rematchAsked();
    /// The player is to leave the table for the lobby, and be told this.
    void left(const QString &news);

private:
    void begin();
    void goOn(const protocol::MatchNews &before, const Match &earlier);
    void finish();
    void followNews();
    void followConnection();
    void tellOfPlayers(const protocol::MatchNews &before);
    void tellOfDrawOffer(std::optional<Side> earlierOfferer, bool hasMoved);
    void tellOfRematch();
    void showAgain();
    void refuseOutOfTurn() override;
    bool takesMove() const;
    QString nameOf(Side side) const { return toQString(m_plan.seats[side].name); }
    Side rival() const { return opposite(m_plan.playerOne); }
    std::pair<QString, QString> verdictWords() const;

    Client &m_client;
    Announcer &m_announcer;
    std::optional<protocol::MatchNews> m_news;
    PerSide<QDeadlineTimer> m_graceEnds;
    QString m_cutShortBy;
    QString m_rematchNoteTold;
    bool m_wasInTouch = false;
    bool m_awaitsRematch = false;
    QTimer m_countdown;
};

} // namespace gameverse
