// Who is at the other end of a connection, as far as a referee can tell.
#pragma once

#include <QString>

namespace gameverse {

using ClientId = quint64;

struct Caller {
    ClientId id = 0;
    /// Limits are shared by all who have the same one: an IPv4 address or an IPv6 network.
    QString address;
    /// It is on the referee's own computer, and no proxy's client.
    bool isLocal = false;
};

} // namespace gameverse
