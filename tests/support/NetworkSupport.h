// Referees and clients on loopback, for the suites on network play.
#pragma once

#include "services/net/Client.h"
#include "services/referee/Referee.h"
#include "support/StorageSupport.h"

#include <QJsonObject>
#include <QProcess>
#include <QWebSocket>

namespace gameverse::testing {

/// Runs the event loop until the condition holds. Throws if it never does.
void waitUntil(const char *what, const std::function<bool()> &condition,
               std::chrono::seconds patience = std::chrono::seconds(30));

QUrl loopback(quint16 port);

void identifyAs(Client &client, const QString &name, const Identity &identity = Identity::random());

/// Lets a test skip ahead on a referee's clock, from any thread.
class SkippingClock {
public:
    void drive(RefereeOptions &options) const;
    void skip(std::chrono::milliseconds time) { *m_skipped += time.count(); }

private:
    std::shared_ptr<std::atomic<qint64>> m_skipped = std::make_shared<std::atomic<qint64>>(0);
};

/// A referee in the test's own process.
struct LocalReferee {
    explicit LocalReferee(const Limits &limits = {});

    /// On the same port and file as before.
    void start();
    void stop() { referee.reset(); }
    quint16 port() const { return options.port; }

    ScratchFile file;
    SkippingClock clock;
    RefereeOptions options;
    std::unique_ptr<Referee> referee;
};

/// GameVerseArenaServer itself.
class ServerProcess {
    Q_DISABLE_COPY_MOVE(ServerProcess)

public:
    explicit ServerProcess(QStringList moreArguments = {});
    ~ServerProcess() { kill(); }

    static QString program();

    /// On the same port and file as before.
    void start();
    void kill();
    quint16 port() const { return m_port; }
    const QString &path() const { return m_file.path(); }
    QProcess &process() { return m_process; }
    /// A figure in kB from the kernel's status of the process, such as "VmHWM".
    qint64 memory(const QByteArray &name) const;

private:
    ScratchFile m_file;
    QStringList m_moreArguments;
    QProcess m_process;
    quint16 m_port = 0;
};

/// Speaks the protocol by hand, and checks nothing.
class RawClient {
    Q_DISABLE_COPY_MOVE(RawClient)

public:
    /// It waits for the first message. With an address, it is a proxy's client from there.
    explicit RawClient(quint16 port, const QByteArray &proxiedAddress = {});
    ~RawClient() { socket.disconnect(); }

    void send(const char *type, const QJsonObject &fields = {});
    QJsonObject next();
    /// Skips what comes before the first message that has that value in that field.
    QJsonObject nextWith(const char *field, const QJsonValue &value);
    QJsonObject ask(const char *type, const QJsonObject &fields = {});
    /// The code of the error that answers the request.
    QString refusalOf(const char *type, const QJsonObject &fields = {});
    /// As the first side. It gives the game's ID.
    QString create(const QString &game, QJsonObject fields = {});
    QJsonObject join(const QString &id);
    /// Proves its identity, and gives the answer.
    QJsonObject identify();
    /// The same under that name, and enters the lobby.
    void arriveAs(const QString &playerName);
    /// The fields with which this client asks for a seat, and those given.
    QJsonObject credentials(QJsonObject fields = {}) const;
    /// Everything that the referee has sent before its answer to a new request.
    QList<QJsonObject> unread();
    void awaitClosing() const;

    QWebSocket socket;
    QJsonObject greeting;
    QString name = "Ada";
    QString token;
    Identity identity = Identity::random();
    QString tag;

private:
    QList<QJsonObject> m_inbox;
};

/// Two raw clients in a match that has just begun.
struct RawMatch {
    explicit RawMatch(quint16 port, const QString &game, const QJsonObject &fields = {},
                      bool areIdentified = false);

    /// The sides take turns, starting with the first.
    void play(const QString &moves);

    RawClient first;
    RawClient second;
    QString id;
};

} // namespace gameverse::testing
