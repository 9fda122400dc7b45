#include "services/referee/Request.h"

#include <QCryptographicHash>

namespace gameverse {

using enum ProtocolError::Code;

void Request::requireServer() const
{
    if (!state.isServer())
        throw ProtocolError{ServerOnly};
}

void Request::requireIdentity() const
{
    requireServer();
    if (visitor.player.empty())
        throw ProtocolError{NotIdentified};
}

void Request::requireFree() const
{
    if (state.rooms.roomOf(client()) != nullptr || state.seeks.has(client()))
        throw ProtocolError{AlreadySeated};
}

void Request::spendOffer() const
{
    if (!visitor.caller.isLocal && !state.offers.of(visitor.caller.address).spend(1, now.steady))
        throw ProtocolError{TooOften};
}

OnlineSetup Request::checkedSetupIn(const Fields &fields)
{
    const std::variant<Match, Refusal> match = protocol::setupIn(fields).newMatch(0);
    if (const auto *refusal = std::get_if<Refusal>(&match))
        throw ProtocolError{BadSetup, refusal->reason};
    return OnlineSetup::of(std::get<Match>(match).record());
}

OnlineSetup Request::evenSetupIn(const Fields &fields)
{
    OnlineSetup setup = checkedSetupIn(fields);
    if (!setup.isEven())
        throw ProtocolError{BadSetup,
                            phrase("Referee", "A rated game has no handicap, and the usual komi.")};
    return setup;
}

void throwIfRefused(const std::optional<ProtocolError> &error)
{
    if (error)
        throw ProtocolError(*error);
}

std::string digestOf(const QString &token)
{
    return QCryptographicHash::hash(token.toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace gameverse
