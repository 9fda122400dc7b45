#include "features/online/Keyring.h"

#include "shell/data/Preferences.h"
#include "shell/data/Profiles.h"

#include <QCryptographicHash>

namespace gameverse {

Identity Keyring::identityAt(const QUrl &address, const QString &server)
{
    if (server.isEmpty())
        return Identity::random();
    const QString preference = preferenceFor(address, server);
    if (const auto known = Identity::withSecret(m_context.preferences.value(preference)))
        return *known;
    const Identity made = Identity::random();
    m_context.preferences.set(preference, made.secret());
    return made;
}

void Keyring::discard(const QUrl &address, const QString &server)
{
    m_context.preferences.set(preferenceFor(address, server), QStringLiteral(""));
}

QString Keyring::preferenceFor(const QUrl &address, const QString &server) const
{
    const QString port = QString::number(address.port(address.scheme() == "wss" ? 443 : 80));
    const QString place = QStringList{address.host(), port, address.path(), server}.join(' ');
    const QByteArray digest = QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256);
    return m_context.profiles.ownPreference("network.identity." + digest.toHex());
}

} // namespace gameverse
