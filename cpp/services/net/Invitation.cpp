#include "services/net/Invitation.h"

#include "services/net/Protocol.h"

#include <QRegularExpression>

namespace gameverse {
namespace {

constexpr QLatin1String plainScheme("ws://");

std::variant<QUrl, Refusal> readAddress(const QString &text)
{
    const bool hasScheme = text.contains("://");
    QUrl address(hasScheme ? text : plainScheme + text, QUrl::StrictMode);
    if (!address.isValid() || address.host().isEmpty() || !address.userInfo().isEmpty()
        || address.port() == 0)
        return Refusal{phrase("Invitation", "\"%1\" is not an address such as 192.168.1.5:8517.")
                           .with(excerptOf(text.toStdString()))};
    if (address.scheme() != "ws" && address.scheme() != "wss")
        return Refusal{phrase("Invitation", "An address can begin only with ws:// or wss://.")};
    if (!hasScheme && address.port() < 0)
        address.setPort(protocol::usualPort);
    if (address.path() == "/")
        address.setPath({});
    return address;
}

} // namespace

std::variant<Invitation, Refusal> Invitation::read(const QString &text)
{
    static const QRegularExpression separator(R"(\s*#\s*|\s+)");
    const QString whole = text.trimmed();
    if (whole.isEmpty())
        return Refusal{phrase("Invitation", "Paste an invitation, or type a server's address.")};

    const QString place = whole.section(separator, 0, 0);
    const QString id = whole.section(separator, 1);
    if (id.isEmpty() && protocol::isGameId(place))
        return Refusal{phrase("Invitation", "That is a game ID. Put the address before it.")};
    const auto address = readAddress(place);
    if (const auto *refusal = std::get_if<Refusal>(&address))
        return *refusal;
    const auto gameId = id.isEmpty() ? id : readGameId(id);
    if (const auto *refusal = std::get_if<Refusal>(&gameId))
        return *refusal;
    return Invitation{std::get<QUrl>(address), std::get<QString>(gameId)};
}

std::variant<QString, Refusal> Invitation::readGameId(const QString &text)
{
    QString id = text.simplified().toUpper().remove(u' ').remove(u'-');
    if (protocol::isGameId(id))
        return id;
    return Refusal{phrase("Invitation",
                          "\"%1\" is not a game ID. One has six letters and digits, "
                          "and no vowel, L, Y, 0 or 1.")
                       .with(excerptOf(text.trimmed().toStdString()))};
}

QUrl Invitation::addressOf(const QHostAddress &host, quint16 port)
{
    QUrl address;
    address.setScheme("ws");
    address.setHost(host.toString());
    address.setPort(port);
    return address;
}

QString Invitation::addressText() const
{
    const QString whole = address.toString();
    return whole.startsWith(plainScheme) && address.port() > 0 ? whole.mid(plainScheme.size())
                                                               : whole;
}

QString Invitation::text() const
{
    return gameId.isEmpty() ? addressText() : addressText() + u' ' + gameId;
}

} // namespace gameverse
