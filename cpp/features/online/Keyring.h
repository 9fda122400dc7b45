// The active profile's identities, one for each server, in the data file.
#pragma once

#include "services/net/Identity.h"
#include "shell/models/Context.h"

#include <QUrl>

namespace gameverse {

/// A server is known by its address and its ID together. One that gave another's ID, or passed
/// another's challenge on, would still be shown a key of its own.
class Keyring {
public:
    explicit Keyring(const Context &context) : m_context(context) {}

    /// It is made the first time. Without a server's ID, it is one that is never used again.
    Identity identityAt(const QUrl &address, const QString &server);
    void discard(const QUrl &address, const QString &server);

private:
    QString preferenceFor(const QUrl &address, const QString &server) const;

    const Context &m_context;
};

} // namespace gameverse
