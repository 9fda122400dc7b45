// Where a referee is, and perhaps which of its games is meant.
#pragma once

#include "core/Message.h"

#include <QHostAddress>
#include <QUrl>

#include <variant>

namespace gameverse {

struct Invitation {
    QUrl address;
    QString gameId; ///< Empty for the lobby.

    /// "HOST[:PORT]" or a ws:// or wss:// address, and then perhaps an ID after "#" or a space.
    static std::variant<Invitation, Refusal> read(const QString &text);
    /// Ignores case, spaces and hyphens.
    static std::variant<QString, Refusal> readGameId(const QString &text);
    static QUrl addressOf(const QHostAddress &host, quint16 port);

    /// The shortest text that reads as this address.
    QString addressText() const;
    QString text() const;

    bool operator==(const Invitation &) const = default;
};

} // namespace gameverse
