#include "services/storage/HistoryCsv.h"

#include "services/storage/MatchRepository.h"
#include "services/storage/SafeFile.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace gameverse {
namespace {

/// The byte-order mark makes Excel read the file as UTF-8.
constexpr auto header = "\xEF\xBB\xBF"
                        "completed_utc,game,variant,mode,level,format,player,player_side,opponent,"
                        "opponent_side,result,player_score,opponent_score,drawn_rounds,ending,"
                        "used_hints,used_undo,duration_ms\r\n";

/// A spreadsheet runs a cell that begins like a formula, even in quotes, unless ' comes first.
QString textCell(QString text)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@＝＋－＠]|[\t\r]))");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    if (text.contains(formula))
        text.prepend(u'\'');
    if (text.contains(needsQuotes))
        return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return text;
}

QString lineFor(const StoredMatch &match)
{
    const auto number = [](qint64 value) { return QString::number(value); };
    QStringList cells{
        QDateTime::fromMSecsSinceEpoch(match.completedAt).toUTC().toString(Qt::ISODate)};
    for (const QString &text : {match.gameKey, match.variant, match.modeKey, match.levelKey,
                                match.formatKey, match.playerName, match.playerSide,
                                match.opponentName, match.opponentSide, keyOf(match.verdict)})
        cells << textCell(text);
    cells << (match.score ? number(match.score->own) : QString())
          << (match.score ? number(match.score->opponent) : QString())
          << (match.drawnRounds ? number(*match.drawnRounds) : QString()) << textCell(match.ending)
          << number(match.usedHints ? 1 : 0) << number(match.usedUndo ? 1 : 0)
          << number(match.durationMs);
    return cells.join(u',') + "\r\n";
}

StorageError notWritten(const QString &path, const QString &cause)
{
    return {StorageError::Kind::Refused,
            QCoreApplication::translate("HistoryCsv", "%1 was not written: %2.")
                .arg(QDir::toNativeSeparators(path), cause)};
}

} // namespace

int exportHistory(Database &database, const Profile &profile, const QString &path)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(database.path()))
        throw StorageError(StorageError::Kind::Refused,
                           QCoreApplication::translate(
                               "HistoryCsv", "%1 was not written: it is the data file itself.")
                               .arg(QDir::toNativeSeparators(path)));
    ProfileRepository(database).requireExists(profile);

    SafeFile file(path);
    file.write(header);
    int count = 0;
    MatchRepository(database).forEach({.profileId = profile.id}, [&](const StoredMatch &match) {
        file.write(lineFor(match).toUtf8());
        ++count;
    });
    if (const QString problem = file.commit(); !problem.isEmpty())
        throw notWritten(path, problem);
    return count;
}

} // namespace gameverse
