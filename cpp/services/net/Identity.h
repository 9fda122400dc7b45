// A key pair by which one server knows one player. Only signatures cross the wire.
#pragma once

#include <QString>

#include <array>
#include <optional>

namespace gameverse {

/// Keys and signatures are Ed25519's, in hexadecimal.
class Identity {
public:
    static Identity random();
    /// None unless secret() can have given that.
    static std::optional<Identity> withSecret(const QString &secret);
    static bool isSigned(const QString &server, const QString &challenge, const QByteArray &key,
                         const QByteArray &signature);

    QString secret() const;
    QString publicKey() const;
    QString sign(const QString &server, const QString &challenge) const;

private:
    std::array<unsigned char, 32> m_publicKey{};
    std::array<unsigned char, 64> m_secretKey{};
};

} // namespace gameverse
