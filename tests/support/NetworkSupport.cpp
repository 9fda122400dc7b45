#include "support/NetworkSupport.h"

#include "services/net/Protocol.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QNetworkProxy>

namespace gameverse::testing {

void waitUntil(const char *what, const std::function<bool()> &condition,
               std::chrono::seconds patience)
{
    const QDeadlineTimer deadline(patience);
    QTimer waking;
    waking.start(10);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error(std::string("waited in vain for ") + what);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QUrl loopback(quint16 port)
{
    return {QStringLiteral("ws://127.0.0.1:%1").arg(port)};
}

void identifyAs(Client &client, const QString &name, const Identity &identity)
{
    client.lobby().identifyWith([=](const QString &) {
        return RemoteLobby::Credentials{name, identity};
    });
}

void SkippingClock::drive(RefereeOptions &options) const
{
    options.now = [real = options.now, skipped = m_skipped] {
        return real() + std::chrono::milliseconds(*skipped);
    };
}

LocalReferee::LocalReferee(const Limits &limits)
    : options{.databasePath = file.path(), .limits = limits}
{
    clock.drive(options);
    start();
}

void LocalReferee::start()
{
    stop();
    referee = std::make_unique<Referee>(options);
    if (const auto cause = referee->start())
        throw std::runtime_error(cause->toStdString());
    options.port = referee->port();
}

ServerProcess::ServerProcess(QStringList moreArguments) : m_moreArguments(std::move(moreArguments))
{
    start();
}

QString ServerProcess::program()
{
    return QStringLiteral(SERVER_PROGRAM);
}

void ServerProcess::start()
{
    m_process.start(program(),
                    QStringList{"--port", QString::number(m_port), "--database", path()}
                        + m_moreArguments);
    while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
    }
    const QByteArray line = m_process.readLine();
    if (!line.startsWith("listening on 127.0.0.1:"))
        throw std::runtime_error((line + m_process.readAllStandardError()).toStdString());
    m_port = line.split(':').last().trimmed().toUShort();
}

void ServerProcess::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

qint64 ServerProcess::memory(const QByteArray &name) const
{
    const QByteArray status = bytesOf(QStringLiteral("/proc/%1/status").arg(m_process.processId()));
    return status.mid(status.indexOf(name + ':')).simplified().split(' ').at(1).toLongLong();
}

RawClient::RawClient(quint16 port, const QByteArray &proxiedAddress) : token(protocol::newToken())
{
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString &message) {
        m_inbox.append(QJsonDocument::fromJson(message.toUtf8()).object());
    });
    QNetworkRequest request(loopback(port));
    if (!proxiedAddress.isEmpty())
        request.setRawHeader("X-Real-IP", proxiedAddress);
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(request);
    greeting = next();
}

void RawClient::send(const char *type, const QJsonObject &fields)
{
    socket.sendTextMessage(protocol::message(type, fields));
    socket.flush();
}

QJsonObject RawClient::next()
{
    waitUntil("a message", [this] { return !m_inbox.isEmpty(); });
    return m_inbox.takeFirst();
}

QJsonObject RawClient::nextWith(const char *field, const QJsonValue &value)
{
    QJsonObject message = next();
    while (message.value(field) != value)
        message = next();
    return message;
}

QJsonObject RawClient::ask(const char *type, const QJsonObject &fields)
{
    send(type, fields);
    return next();
}

QString RawClient::refusalOf(const char *type, const QJsonObject &fields)
{
    return ask(type, fields).value("code").toString();
}

QString RawClient::create(const QString &game, QJsonObject fields)
{
    fields["game"] = game;
    fields["side"] = "first";
    return ask("create", credentials(fields)).value("id").toString();
}

QJsonObject RawClient::join(const QString &id)
{
    return ask("join", credentials({{"id", id}}));
}

QJsonObject RawClient::identify()
{
    const QString signature =
        identity.sign(greeting["server"].toString(), greeting["challenge"].toString());
    QJsonObject answer =
        ask("identify", {{"name", name}, {"key", identity.publicKey()}, {"signature", signature}});
    tag = answer["tag"].toString();
    return answer;
}

void RawClient::arriveAs(const QString &playerName)
{
    name = playerName;
    identify();
    send("lobby");
    nextWith("type", "tournaments");
}

QJsonObject RawClient::credentials(QJsonObject fields) const
{
    fields["name"] = name;
    fields["token"] = token;
    return fields;
}

QList<QJsonObject> RawClient::unread()
{
    QList<QJsonObject> messages;
    for (QJsonObject message = ask("marker"); message.value("request") != "marker";
         message = next())
        messages.append(message);
    return messages;
}

void RawClient::awaitClosing() const
{
    waitUntil("the connection to close",
              [this] { return socket.state() == QAbstractSocket::UnconnectedState; });
}

RawMatch::RawMatch(quint16 port, const QString &game, const QJsonObject &fields, bool areIdentified)
    : first(port)
    , second(port)
{
    second.name = "Bo";
    if (areIdentified) {
        first.identify();
        second.identify();
    }
    id = first.create(game, fields);
    second.join(id);
    first.next();
}

void RawMatch::play(const QString &moves)
{
    bool isFirsts = true;
    for (const QString &move : moves.split(' ')) {
        RawClient &mover = isFirsts ? first : second;
        if (const QJsonObject answer = mover.ask("move", {{"move", move}});
            answer["type"] != "match")
            throw std::runtime_error(answer["message"].toString().toStdString());
        (isFirsts ? second : first).next();
        isFirsts = !isFirsts;
    }
}

} // namespace gameverse::testing
