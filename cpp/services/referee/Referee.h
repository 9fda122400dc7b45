// A lobby on a port and a file. Nobody hears of a change before it is safely in that file.
#pragma once

#include "services/referee/Instant.h"
#include "services/referee/RefereeOptions.h"
#include "services/storage/RefereeFile.h"

#include <QThreadPool>
#include <QTimer>

namespace gameverse {

class ConnectionServer;
class RequestHandler;

class Referee : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Referee)

public:
    explicit Referee(RefereeOptions options, QObject *parent = nullptr);
    ~Referee() override;

    /// Takes up the games in the file, and listens. The cause, if it cannot.
    [[nodiscard]] std::optional<QString> start();
    quint16 port() const;

Q_SIGNALS:
    /// The file cannot be used any more, and nobody is being served.
    void failed(const QString &cause);

private:
    Instant now() const;
    void load();
    void tick();
    void commitSoon();
    void commit();
    void guess(const QString &id, const Position &position);
    void startAfresh(const ProtocolError &reason);

    RefereeOptions m_options;
    std::unique_ptr<RefereeFile> m_file;
    std::unique_ptr<RequestHandler> m_requests;
    std::unique_ptr<ConnectionServer> m_server;
    /// The games as the last outage has left them. That is saved before anything else is, as any
    /// save hides the outage.
    RefereeChanges m_resettled;
    QTimer m_ticking;
    QTimer m_committing;
    qint64 m_lastSavedAt = 0;
    qint64 m_lastAwakeAt = 0;
    QThreadPool m_guessing;
};

} // namespace gameverse
