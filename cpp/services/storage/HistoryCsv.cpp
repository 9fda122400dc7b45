#include "services/storage/HistoryCsv.h"

#include "services/storage/ExportFile.h"
#include "services/storage/MatchRepository.h"

#include <QDateTime>

namespace gameverse {
namespace {

constexpr auto header = "completed_utc,game,variant,mode,level,format,player,player_side,opponent,"
                        "opponent_side,result,player_score,opponent_score,drawn_rounds,ending,"
                        "used_hints,used_undo,duration_ms";

QStringList cellsOf(const StoredMatch &match)
{
    const auto number = [](qint64 value) { return QString::number(value); };
    QStringList cells{
        QDateTime::fromMSecsSinceEpoch(match.completedAt).toUTC().toString(Qt::ISODate)};
    for (const QString &text : {match.gameKey, match.variant, match.modeKey, match.levelKey,
                                match.formatKey, match.playerName, match.playerSide,
                                match.opponentName, match.opponentSide, keyOf(match.verdict)})
        cells << ExportFile::textCell(text);
    cells << (match.score ? number(match.score->own) : QString())
          << (match.score ? number(match.score->opponent) : QString())
          << (match.drawnRounds ? number(*match.drawnRounds) : QString())
          << ExportFile::textCell(match.ending) << number(match.usedHints ? 1 : 0)
          << number(match.usedUndo ? 1 : 0) << number(match.durationMs);
    return cells;
}

} // namespace

int exportHistory(Database &database, const Profile &profile, const QString &path)
{
    ExportFile file(database, path);
    ProfileRepository(database).requireExists(profile);
    file.writeRow({header});
    int count = 0;
    MatchRepository(database).forEach({.profileId = profile.id}, [&](const StoredMatch &match) {
        file.writeRow(cellsOf(match));
        ++count;
    });
    file.commit();
    return count;
}

} // namespace gameverse
