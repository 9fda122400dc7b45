// One row of a profile's history. Its keys are text, so that those of a later build survive.
#pragma once

#include "progress/Statistics.h"

#include <QString>

namespace gameverse {

inline constexpr QLatin1String concededKey("conceded");
inline constexpr QLatin1String outOfTimeKey("out_of_time");
inline constexpr QLatin1String drawAgreedKey("draw_agreed");
inline constexpr QLatin1String abandonedKey("abandoned");

struct StoredMatch {
    qint64 id = 0; ///< Given by the database.
    QString uid;   ///< Given when the match begins, so that saving it twice makes one row.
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
