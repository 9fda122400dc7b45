#include "services/net/Identity.h"

#include <sodium.h>

#include <span>

namespace gameverse {
namespace {

void startSodium()
{
    if (sodium_init() < 0)
        qFatal("libsodium cannot start.");
}

const unsigned char *bytesOf(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

QString hexOf(std::span<const unsigned char> bytes)
{
    return QString::fromLatin1(QByteArrayView(bytes).toByteArray().toHex());
}

QByteArray statementOf(const QString &server, const QString &challenge)
{
    return QStringLiteral("GameVerse Arena identity %1 %2").arg(server, challenge).toUtf8();
}

} // namespace

Identity Identity::random()
{
    startSodium();
    Identity identity;
    crypto_sign_keypair(identity.m_publicKey.data(), identity.m_secretKey.data());
    return identity;
}

std::optional<Identity> Identity::withSecret(const QString &secret)
{
    const QByteArray seed = QByteArray::fromHex(secret.toLatin1());
    if (seed.size() != crypto_sign_SEEDBYTES)
        return std::nullopt;
    startSodium();
    Identity identity;
    crypto_sign_seed_keypair(identity.m_publicKey.data(), identity.m_secretKey.data(),
                             bytesOf(seed));
    return identity;
}

bool Identity::isSigned(const QString &server, const QString &challenge, const QByteArray &key,
                        const QByteArray &signature)
{
    startSodium();
    const QByteArray statement = statementOf(server, challenge);
    return key.size() == crypto_sign_PUBLICKEYBYTES && signature.size() == crypto_sign_BYTES
        && crypto_sign_verify_detached(bytesOf(signature), bytesOf(statement),
                                       static_cast<std::size_t>(statement.size()), bytesOf(key))
        == 0;
}

QString Identity::secret() const
{
    std::array<unsigned char, crypto_sign_SEEDBYTES> seed{};
    crypto_sign_ed25519_sk_to_seed(seed.data(), m_secretKey.data());
    return hexOf(seed);
}

QString Identity::publicKey() const
{
    return hexOf(m_publicKey);
}

QString Identity::sign(const QString &server, const QString &challenge) const
{
    const QByteArray statement = statementOf(server, challenge);
    std::array<unsigned char, crypto_sign_BYTES> signature{};
    crypto_sign_detached(signature.data(), nullptr, bytesOf(statement),
                         static_cast<std::size_t>(statement.size()), m_secretKey.data());
    return hexOf(signature);
}

} // namespace gameverse
