// A player's or a spectator's dealings with a referee. It takes its place again after a break.
#pragma once

#include "online/Phrases.h"
#include "services/net/Departure.h"
#include "services/net/Link.h"
#include "services/net/RemoteLobby.h"
#include "services/net/RemoteMatch.h"

namespace gameverse {

struct GameOffer {
    OnlineSetup setup;
    std::optional<Side> side; ///< The creator's. None leaves it to chance.
    bool isPrivate = false;
    QString hostKey;
    bool isRated = false;
    QString opponent; ///< The tag of the one player who may join, if it is a challenge.
};

class Client : public QObject {
    Q_OBJECT

public:
    enum class Status : std::uint8_t { Closed, Connecting, Online, Reconnecting };

    explicit Client(QObject *parent = nullptr);

    /// How long to try after a break. By default it outlasts any wait that could end in a loss.
    /// An answer is given a sixth of that.
    void setPatience(std::chrono::milliseconds patience);

    void open(const QUrl &address);
    /// Forgets any place, without a word to the referee and without a signal of parting.
    void close();
    /// Asks for the list of games, now and whenever it changes.
    void browse();

    // Each of these asks for a place, and may come before the connection is made.
    void create(const GameOffer &offer, const QString &name, const QString &token);
    void join(const QString &gameId, const QString &name, const QString &token);
    void seek(const std::vector<OnlineSetup> &setups, const QString &token);
    /// Comes to the player's game in that tournament.
    void attend(const QString &tournamentId, const QString &token);
    void watch(const QString &gameId);
    /// Unless it insists, it gives up if the first attempt to connect fails.
    void resume(const QString &token, bool insists = true);

    /// The move is in the engine's own notation.
    void move(const std::string &notation);
    void offerDraw();
    void answerDraw(bool accepts);
    void concede();
    void callOff();
    void askTakeback();
    void answerTakeback(bool accepts);
    void warn();
    void claimGame();
    void say(std::string_view phraseKey);
    void askRematch();
    /// Where a match may have begun meanwhile, as after asking for a rematch, the place is kept
    /// until the referee agrees.
    void leave();
    void stopWaiting();

    RemoteLobby &lobby() { return m_lobby; }
    const RemoteLobby &lobby() const { return m_lobby; }
    Status status() const { return m_status; }
    const QUrl &address() const { return m_address; }
    bool mayCreate() const { return m_mayCreate; }
    bool hasPlace() const { return !m_claim.isEmpty(); }
    /// The referee is looking for an opponent, or was until the last break.
    bool isSeeking() const { return m_isSeeking; }
    const std::optional<RemoteMatch> &remoteMatch() const { return m_remoteMatch; }
    /// The referee has confirmed the place since the last break.
    bool isInTouch() const { return m_isInTouch; }
    bool awaitsMove() const { return m_unanswered.contains("move"); }
    bool awaitsRematch() const { return m_unanswered.contains("rematch"); }
    std::chrono::milliseconds patienceLeft() const { return m_patience.remainingTimeAsDuration(); }

Q_SIGNALS:
    void statusChanged();
    void listed(const QList<gameverse::protocol::Listing> &games, int total);
    void seeking();
    void matchChanged();
    void phraseSaid(gameverse::Side by, const gameverse::Phrase &phrase);
    void refused(const QString &reason);
    /// A request that is of no use later has been made during a break.
    void unsent();
    void departed(const gameverse::Departure &departure);
    /// The connection has ended, or could not be made, while there was no place to go back to.
    void disconnected(const QString &cause);

private:
    void claim(const QString &request, const QString &token);
    void ask(const char *type, const QJsonObject &fields = {});
    /// For a request that is of no use later, and so is not sent again after a break.
    void tell(const char *type, const QJsonObject &fields = {});
    void timeAnswers();
    void receive(const QString &message);
    void takeWelcome(const Fields &fields);
    void takeGames(const Fields &fields);
    void takeSeeking();
    void takeMatch(const Fields &fields);
    void takePhrase(const Fields &fields);
    void confirmPlace();
    void takeLeaveReason(const Fields &fields);
    void takeError(const Fields &fields);
    void handleBreak(const QString &cause);
    void giveUp(Departure::Kind kind, const QString &cause);
    void part(const Departure &departure);
    void forgetPlace();
    void setStatus(Status status);

    Link m_link;
    RemoteLobby m_lobby{m_link};
    QUrl m_address;
    Status m_status = Status::Closed;
    bool m_mayCreate = false;
    bool m_isBrowsing = false;
    QString m_claim; // The request that takes the place.
    QString m_token; // Empty for a spectator.
    bool m_insists = false;
    bool m_isInTouch = false;
    bool m_hasSought = false; // The claim began as a seek.
    bool m_isSeeking = false;
    std::optional<RemoteMatch> m_remoteMatch;
    QMap<QString, QString> m_unanswered; // By type. They are sent again after a break.
    int m_leavesDue = 0;                 // Until they come, news is of a match that has been left.
    QString m_lastComplaint;
    QTimer m_retry;
    QTimer m_patience;
    QTimer m_answerDue;
};

} // namespace gameverse
