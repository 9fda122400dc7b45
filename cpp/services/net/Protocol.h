// The messages between a referee and its clients, as docs/protocol.md describes them.
#pragma once

#include "online/OnlineMatch.h"
#include "services/net/Fields.h"

namespace gameverse::protocol {

inline constexpr int version = 1;
inline constexpr quint16 usualPort = 8517;
inline constexpr auto tokenHeader = "X-Seat-Token";
/// A connection that has been quiet for so long is pinged, and after the second time is dropped.
inline constexpr std::chrono::seconds quietBeforePing{5};
inline constexpr std::chrono::seconds quietBeforeDrop{15};

template <std::size_t Size>
using Keys = std::array<std::string_view, Size>;

/// The key at the enumerator's place.
template <class Enum, std::size_t Size>
QString keyAt(Enum value, const Keys<Size> &keys)
{
    return QString::fromUtf8(keys.at(static_cast<std::size_t>(value)));
}

/// Six characters that are hard to mistake for each other, and spell no words.
QString newGameId();
bool isGameId(const QString &text);
/// What others see of a player's identity, in the form of a game's ID. Empty for no identity.
QString tagOf(std::string_view player);
/// Empty where the field is absent.
QString tagIn(const Fields &fields, const char *name);
QString newToken();
bool isToken(const QString &text);

/// The text of a message of that type.
QString message(const char *type, QJsonObject fields = {});
QJsonValue textOrNull(std::string_view text);
QJsonValue toJson(std::optional<Side> side);
QJsonObject toJson(const Rating &rating);
Rating ratingIn(const Fields &fields);
Result resultIn(const Fields &fields);
QJsonObject toJson(const OnlineSetup &setup);
OnlineSetup setupIn(const Fields &fields);
QString errorMessage(const ProtocolError &error, const QString &request = {});

QString leaveMessage(LeaveReason reason);
LeaveReason leaveReasonIn(const Fields &fields);
std::string_view keyOf(LeaveReason reason);
std::string_view keyOf(RoundEnding ending);

/// Whether a player is with the referee, and how they stand.
struct Presence {
    bool isPresent = false;
    bool hasLeft = false;
    bool wantsRematch = false;
    std::chrono::milliseconds graceLeft{};
    int wins = 0;
    std::optional<Rating> rating;
    std::optional<Rating> newRating;
};

/// What the list of games tells of one.
struct Listing {
    QString id;
    OnlineMatch::State state = OnlineMatch::State::Waiting;
    OnlineSetup setup;
    PerSide<std::string> names; ///< Empty for a free seat.
    PerSide<QString> tags;
    bool isRated = false;

    static Listing of(const QString &id, const OnlineMatch &remoteMatch);
    static Listing in(const Fields &fields);
    QJsonObject toJson() const;
};

/// How a match stands, with the steps that the reader has not been sent.
struct MatchNews : Listing {
    int number = 1;
    std::optional<Side> you; ///< None for a spectator.
    PerSide<Presence> presence;
    std::size_t from = 0;
    std::vector<std::string> steps;
    Turn turn = Turn::None;
    std::optional<GameClock::TimeLeft> timeLeft;
    bool clockRuns = false;
    std::optional<Side> drawOfferedBy;
    Result result = Result::Ongoing;
    RoundEnding ending = RoundEnding::None;
    std::optional<Side> endedBy;
    std::chrono::milliseconds played{};
    int draws = 0;
    int takebacks = 0;
    std::optional<Side> takebackAskedBy;
    bool allowsTakebacks = false;
    bool mayBeCalledOff = false;
    bool isWarned = false;
    std::optional<std::chrono::milliseconds> waitLeft;
    bool isChallenge = false; ///< It waits for the one player who has been challenged.
    QString tournamentId;

    static MatchNews of(const QString &id, const OnlineMatch &remoteMatch, std::size_t from,
                        OnlineMatch::Time now);
    static MatchNews in(const Fields &fields);
    QString toMessage() const;
};

} // namespace gameverse::protocol
