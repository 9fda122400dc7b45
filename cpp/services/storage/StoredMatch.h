// One row of a profile's history. Its keys are text, so that those of a later build survive.
#pragma once

#include "progress/Statistics.h"

#include <QString>

namespace gameverse {

// The modes.
inline constexpr QLatin1String againstComputerKey("human_vs_computer");
inline constexpr QLatin1String betweenPeopleKey("human_vs_human");
inline constexpr QLatin1String networkModeKey("network");

// The endings.
inline constexpr QLatin1String concededKey("conceded");
inline constexpr QLatin1String outOfTimeKey("out_of_time");
inline constexpr QLatin1String drawAgreedKey("draw_agreed");
inline constexpr QLatin1String abandonedKey("abandoned");
inline constexpr QLatin1String stalledKey("stalled");

struct StoredMatch {
    qint64 id = 0; ///< Given by the database.
    QString uid;   ///< Given when the match begins. Each profile in it has one row with it.
    QString gameKey;
    QString variant;
    QString modeKey;
    QString levelKey;
    QString formatKey;
    QString playerName;
    QString opponentName;
    QString playerSide;
    QString opponentSide;
    Verdict verdict = Verdict::Draw;
    std::optional<FinalScore> score;
    std::optional<int> drawnRounds;
    QString ending = QStringLiteral("played_out");
    bool usedHints = false;
    bool usedUndo = false;
    qint64 durationMs = 0;
    qint64 startedAt = 0;
    qint64 completedAt = 0;
    QString record; ///< JSON. Empty in matches from before version 5.
    bool isRated = false;
    std::optional<qint64> opponentProfileId;
    std::optional<OpponentRating> opponentRating;

    bool operator==(const StoredMatch &) const = default;
};

inline QString keyOf(Verdict verdict)
{
    if (verdict == Verdict::Draw)
        return QStringLiteral("draw");
    return verdict == Verdict::Win ? QStringLiteral("win") : QStringLiteral("loss");
}

inline Verdict verdictWithKey(QStringView key)
{
    if (key == u"win")
        return Verdict::Win;
    return key == u"loss" ? Verdict::Loss : Verdict::Draw;
}

} // namespace gameverse
