#include "services/net/Nearby.h"

namespace gameverse::nearby {

QHostAddress groupFor(QAbstractSocket::NetworkLayerProtocol family)
{
    return QHostAddress(family == QAbstractSocket::IPv6Protocol ? "ff12::8517" : "239.255.85.17");
}

std::optional<Announcement> Announcement::in(const QByteArray &datagram)
{
    if (datagram.size() > largestDatagram)
        return std::nullopt;
    try {
        const Fields fields = Fields::ofMessage(QString::fromUtf8(datagram));
        const protocol::Listing game = protocol::Listing::in(fields);
        const int number = fields.count("port");
        if (fields.text("type") != "nearby" || game.state != OnlineMatch::State::Waiting
            || number == 0 || !std::in_range<quint16>(number))
            return std::nullopt;
        // Written anew, the setup can hold no words of a stranger's.
        const std::variant<Match, Refusal> match = game.setup.newMatch(0);
        if (std::holds_alternative<Refusal>(match))
            return std::nullopt;
        Announcement announcement{game, static_cast<quint16>(number)};
        announcement.game.setup = OnlineSetup::of(std::get<Match>(match).record());
        return announcement;
    } catch (const ProtocolError &) {
        return std::nullopt;
    }
}

QByteArray Announcement::toDatagram() const
{
    QJsonObject fields = game.toJson();
    fields.remove("tags");
    fields["port"] = port;
    return protocol::message("nearby", fields).toUtf8();
}

} // namespace gameverse::nearby
