#include "services/referee/Referee.h"

#include "services/referee/ConnectionServer.h"
#include "services/referee/RequestHandler.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr auto tickLength = 100ms;
/// While there are games or tournaments, the file shows to within this when its referee last ran.
constexpr std::chrono::milliseconds heartbeat = 5s;

} // namespace

Referee::Referee(RefereeOptions options, QObject *parent)
    : QObject(parent)
    , m_options(std::move(options))
    , m_server(std::make_unique<ConnectionServer>(
          m_options.limits, [this](const QString &token) { return m_requests->hasSeatFor(token); }))
{
    connect(m_server.get(), &ConnectionServer::arrived, this, [this](const Caller &caller) {
        m_requests->arrive(caller, now());
        commitSoon();
    });
    connect(m_server.get(), &ConnectionServer::received, this,
            [this](ClientId client, const QString &message) {
                m_requests->receive(client, message, now());
                commitSoon();
            });
    connect(m_server.get(), &ConnectionServer::departed, this, [this](ClientId client) {
        m_requests->depart(client, now());
        commitSoon();
    });
    // One core stays free for everyone else's moves.
    m_guessing.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
    m_committing.setSingleShot(true);
    connect(&m_committing, &QTimer::timeout, this, &Referee::commit);
    connect(&m_ticking, &QTimer::timeout, this, &Referee::tick);
}

Referee::~Referee()
{
    if (m_ticking.isActive()) {
        commit();
        try {
            m_file->checkpoint();
        } catch (const StorageError &error) {
            qWarning().noquote() << "error:" << error.message();
        }
    }
    m_guessing.clear();
    m_guessing.waitForDone();
}

std::optional<QString> Referee::start()
{
    try {
        m_file = std::make_unique<RefereeFile>(m_options.databasePath);
        load();
    } catch (const StorageError &error) {
        return error.message();
    }
    if (const auto cause = m_server->listen(m_options.address, m_options.port))
        return tr("Port %1 of %2 cannot be opened: %3.")
            .arg(QString::number(m_options.port), m_options.address.toString(), *cause);
    m_ticking.start(tickLength);
    return std::nullopt;
}

quint16 Referee::port() const
{
    return m_server->port();
}

Instant Referee::now() const
{
    return {m_options.now(), m_options.wallClock()};
}

void Referee::load()
{
    RefereeFile::Contents contents = m_file->load();
    for (const QString &damage : std::as_const(contents.damage))
        qWarning().noquote() << "error:" << damage;
    m_lastAwakeAt = m_options.wallClock();
    m_requests = std::make_unique<RequestHandler>(m_options.limits, m_options.hostKey,
                                                  std::move(contents), now());

    m_resettled = {};
    for (const auto &[id, room] : m_requests->rooms().all()) {
        if (room.onlineMatch.state() == OnlineMatch::State::Active)
            m_resettled.rooms[id] = room.stored(m_options.now());
    }
}

void Referee::tick()
{
    m_requests->advance(now());
    commit();
}

// All that arrives in one turn of the event loop shares one write to the disk.
void Referee::commitSoon()
{
    if (!m_committing.isActive())
        m_committing.start(0);
}

void Referee::commit()
{
    // A computer that has slept was as far away as one that was switched off.
    const qint64 time = m_options.wallClock();
    if (time - std::exchange(m_lastAwakeAt, time) > OnlineMatch::usualGrace / 1ms) {
        startAfresh({ProtocolError::Code::Interrupted});
        return;
    }
    const Batch batch = m_requests->takeBatch(now());
    const bool hasChanges = !batch.changes.isEmpty();
    const bool isBeatDue =
        std::abs(time - m_lastSavedAt) >= heartbeat.count() && m_requests->hasAnythingOpen();
    try {
        if (hasChanges || isBeatDue) {
            m_lastSavedAt = time;
            if (!m_resettled.isEmpty())
                m_file->save(m_resettled, time);
            m_resettled = {};
            m_file->save(batch.changes, time);
        }
    } catch (const StorageError &error) {
        qWarning().noquote() << "error:" << error.message();
        if (hasChanges) {
            startAfresh({ProtocolError::Code::CannotSave});
            return;
        }
    }
    for (const auto &[client, message] : batch.mail)
        m_server->send(client, message);
    for (const auto &[id, position] : batch.unguessed)
        guess(id, position);
}

// The position's copies share the guess, so the room's has it too once it is made.
void Referee::guess(const QString &id, const Position &position)
{
    m_guessing.start([this, id, position] {
        position.guess();
        QMetaObject::invokeMethod(this, [this, id] {
            if (!m_ticking.isActive())
                return;
            m_requests->takeGuess(id, now());
            commitSoon();
        });
    });
}

// As after a crash: the file is the truth, and the players take their seats again.
void Referee::startAfresh(const ProtocolError &reason)
{
    m_server->dismissAll(reason);
    try {
        load();
    } catch (const StorageError &error) {
        m_server->stop();
        m_server->disconnect(this);
        m_ticking.stop();
        m_committing.stop();
        Q_EMIT failed(error.message());
    }
}

} // namespace gameverse
