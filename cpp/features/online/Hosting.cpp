#include "features/online/Hosting.h"

namespace gameverse {

std::variant<QUrl, QString> startHosting(OnlineConnection &connection, const NewGameModel &choices,
                                         Preferences &preferences)
{
    constexpr QLatin1String lastPortKey("network.last_port");
    const std::optional<quint16> port = choices.hostPort();
    if (!port)
        return NewGameModel::tr(
            "A port is a number up to 65535. Leave it empty for any that is free.");
    // With the same port as last time, an address that the other player has kept still holds.
    auto hosted = connection.host(choices.hostAddress(),
                                  *port != 0 ? *port : preferences.value(lastPortKey).toUShort());
    if (std::holds_alternative<QString>(hosted) && *port == 0)
        hosted = connection.host(choices.hostAddress(), 0);
    if (const auto *address = std::get_if<QUrl>(&hosted))
        preferences.set(lastPortKey, QString::number(address->port()));
    return hosted;
}

} // namespace gameverse
