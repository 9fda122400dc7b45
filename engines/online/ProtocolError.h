// Why a referee turns a request down: a code for programs, and a sentence for people.
#pragma once

#include "core/Message.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace gameverse {

struct ProtocolError {
    /// The keys are part of the network protocol.
    enum class Code : std::uint8_t {
        BadJson,
        BadVersion,
        BadRequest,
        BadName,
        BadSetup,
        NoSuchGame,
        WrongToken,
        GameFull,
        CreatorAway,
        AlreadySeated,
        NotSeated,
        NotStarted,
        MatchStarted,
        MatchOver,
        OutOfTurn,
        StaleMove,
        IllegalMove,
        NoDraw,
        NoRematch,
        HostOnly,
        TooManyGames,
        TooManySpectators,
        TooManyGuesses,
        TooManyConnections,
        TooFast,
        CannotSave,
        Interrupted,
        BadSignature,
        AlreadyIdentified,
        NotIdentified,
        ServerOnly,
        NoSuchPlayer,
        NoSuchTournament,
        NoEntry,
        NotEntered,
        NoGameDue,
        NoCallOff,
        NoTakeback,
        NoClaim,
        TooManyChallenges,
        TooManyTournaments,
        TooOften,
    };

    Code code = Code::BadRequest;
    Message detail; ///< What the code does not tell, if anything.

    static std::optional<Code> codeWithKey(std::string_view key);
    std::string_view key() const;
    /// The code's own sentence, and then the detail.
    Message reason() const;
};

} // namespace gameverse
