#include "services/storage/MatchRepository.h"

#include "services/text/Translation.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String columns(
    "uid, game_key, variant, mode_key, difficulty_key, match_format, profile_display_name, "
    "opponent_name, profile_side_or_mark, opponent_side_or_mark, result, profile_score, "
    "opponent_score, draw_value, ending, used_hints, used_undo, duration_ms, started_at, "
    "completed_at, record, rated, opponent_profile_id, opponent_rating, opponent_deviation");

QVariant nullIfEmpty(const QString &text)
{
    return text.isEmpty() ? QVariant() : text;
}

QVariantList valuesOf(const StoredMatch &match)
{
    return {nullIfEmpty(match.uid),
            match.gameKey,
            match.variant,
            match.modeKey,
            match.levelKey,
            match.formatKey,
            match.playerName,
            match.opponentName,
            nullIfEmpty(match.playerSide),
            nullIfEmpty(match.opponentSide),
            keyOf(match.verdict),
            match.score ? match.score->own : QVariant(),
            match.score ? match.score->opponent : QVariant(),
            match.drawnRounds ? *match.drawnRounds : QVariant(),
            match.ending,
            match.usedHints,
            match.usedUndo,
            match.durationMs,
            match.startedAt,
            match.completedAt,
            nullIfEmpty(match.record),
            match.isRated,
            match.opponentProfileId ? *match.opponentProfileId : QVariant(),
            match.opponentRating ? match.opponentRating->value : QVariant(),
            match.opponentRating ? match.opponentRating->deviation : QVariant()};
}

std::optional<FinalScore> scoreOf(const QVariant &own, const QVariant &opponent)
{
    if (own.isNull() || opponent.isNull())
        return std::nullopt;
    return FinalScore{own.toInt(), opponent.toInt()};
}

/// From that column and the next.
std::optional<OpponentRating> ratingAt(const QSqlQuery &row, int column)
{
    if (row.isNull(column))
        return std::nullopt;
    return OpponentRating{row.value(column).toInt(), row.value(column + 1).toInt()};
}

/// Reads the id and then the columns, in their order.
StoredMatch matchIn(const QSqlQuery &row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    StoredMatch match{.id = next().toLongLong()};
    for (QString *text : {&match.uid, &match.gameKey, &match.variant, &match.modeKey,
                          &match.levelKey, &match.formatKey, &match.playerName, &match.opponentName,
                          &match.playerSide, &match.opponentSide})
        *text = next().toString();
    match.verdict = verdictWithKey(next().toString());
    const QVariant ownScore = next();
    match.score = scoreOf(ownScore, next());
    if (const QVariant drawn = next(); !drawn.isNull())
        match.drawnRounds = drawn.toInt();
    match.ending = next().toString();
    match.usedHints = next().toBool();
    match.usedUndo = next().toBool();
    for (qint64 *time : {&match.durationMs, &match.startedAt, &match.completedAt})
        *time = next().toLongLong();
    match.record = next().toString();
    match.isRated = next().toBool();
    if (const QVariant profile = next(); !profile.isNull())
        match.opponentProfileId = profile.toLongLong();
    match.opponentRating = ratingAt(row, column);
    return match;
}

/// It lasts as long as the blob.
std::string_view textIn(const QVariant &blob, std::string_view ifNull = {})
{
    if (blob.metaType() != QMetaType::fromType<QByteArray>())
        return ifNull;
    const auto &utf8 = *static_cast<const QByteArray *>(blob.constData());
    return {utf8.constData(), static_cast<std::size_t>(utf8.size())};
}

/// From `first << 32 | second`.
template <class Pair>
std::optional<Pair> pairIn(const QVariant &packed)
{
    if (packed.isNull())
        return std::nullopt;
    const qint64 both = packed.toLongLong();
    return Pair{static_cast<int>(both >> 32), static_cast<int>(both)};
}

} // namespace

void MatchRepository::add(const Profile &owner, const StoredMatch &match)
{
    const QVariantList values = QVariantList{owner.id} + valuesOf(match);
    const QString places = QStringList(values.size(), "?").join(", ");
    m_database.transaction([&] {
        if (m_database
                .scalar("SELECT 1 FROM matches WHERE uid = ? AND profile_id = ?",
                        {match.uid, owner.id})
                .isValid())
            return;
        ProfileRepository profiles(m_database);
        profiles.requireExists(owner);
        profiles.markUsed(owner.id, match.completedAt);
        m_database.run(
            QStringLiteral("INSERT INTO matches (profile_id, %1) VALUES (%2)").arg(columns, places),
            values);
    });
}

void MatchRepository::forEach(const HistoryQuery &query,
                              const std::function<void(const StoredMatch &)> &visit)
{
    QString sql = QStringLiteral("SELECT id, %1 FROM matches WHERE profile_id = ?").arg(columns);
    QVariantList values{query.profileId};
    if (!query.gameKey.isEmpty()) {
        sql += " AND game_key = ?";
        values << query.gameKey;
    }
    if (query.verdict) {
        sql += " AND result = ?";
        values << keyOf(*query.verdict);
    }
    if (query.after) {
        sql += " AND completed_at <= ? AND (completed_at < ? OR id < ?)";
        values << query.after->completedAt << query.after->completedAt << query.after->id;
    }
    m_database.forEachRow(sql + " ORDER BY completed_at DESC, id DESC LIMIT ?",
                          values << query.limit,
                          [&](const QSqlQuery &row) { visit(matchIn(row)); });
}

QList<StoredMatch> MatchRepository::find(const HistoryQuery &query)
{
    QList<StoredMatch> matches;
    forEach(query, [&](const StoredMatch &match) { matches.append(match); });
    return matches;
}

QStringList MatchRepository::participantsOf(const QString &uid)
{
    QStringList names;
    m_database.forEachRow("SELECT name FROM participants WHERE match_uid = ? ORDER BY seat", {uid},
                          [&](const QSqlQuery &row) { names << row.value(0).toString(); });
    return names;
}

Statistics MatchRepository::statistics(qint64 profileId)
{
    return statisticsWhere("profile_id = ?", {profileId});
}

Statistics MatchRepository::ratedStatistics(qint64 profileId)
{
    return statisticsWhere("profile_id = ? AND rated", {profileId});
}

RatingHistory MatchRepository::ratingHistory(qint64 profileId, const Pool &pool)
{
    return statisticsWhere("profile_id = ? AND game_key = ? AND rated",
                           {profileId, toQString(pool.game().key)})
        .in(pool)
        .ratings;
}

Statistics MatchRepository::statisticsWhere(const QString &condition, const QVariantList &values)
{
    // Each column costs Qt more than SQLite, and a text most. So small numbers share a column, the
    // usual variant and format are null, and text comes as bytes, which spares UTF-16.
    constexpr qint64 verdictBits = 3;
    constexpr qint64 ratedBit = 4;
    constexpr qint64 personBit = 8;
    const QString sql =
        "SELECT CASE result WHEN 'win' THEN 0 WHEN 'loss' THEN 1 ELSE 2 END "
        "+ iif(rated, 4, 0) + iif(difficulty_key = 'none', 8, 0) + (duration_ms << 4), "
        "CAST(game_key AS BLOB), iif(variant = '', NULL, CAST(variant AS BLOB)), "
        "CAST(profile_side_or_mark AS BLOB), "
        "iif(match_format = 'single', NULL, CAST(match_format AS BLOB)), "
        "CAST(iif(difficulty_key <> 'none', difficulty_key, ifnull((SELECT display_name FROM "
        "profiles WHERE profiles.id = opponent_profile_id), opponent_name)) AS BLOB), "
        "profile_score << 32 | (opponent_score & 0xFFFFFFFF), completed_at, "
        "opponent_rating << 32 | opponent_deviation FROM matches WHERE "
        + condition + " ORDER BY completed_at, id";
    Statistics statistics;
    m_database.forEachRow(sql, values, [&](const QSqlQuery &row) {
        const qint64 flags = row.value(0).toLongLong();
        const bool isPerson = (flags & personBit) != 0;
        const QVariant opponent = row.value(5);
        statistics.add(
            {.gameKey = textIn(row.value(1)),
             .variant = textIn(row.value(2)),
             .verdict = static_cast<Verdict>(flags & verdictBits),
             .side = textIn(row.value(3)),
             .format = textIn(row.value(4), "single"),
             .level = isPerson ? std::string_view() : textIn(opponent),
             .person = isPerson ? textIn(opponent) : std::string_view(),
             .isRated = (flags & ratedBit) != 0,
             .personsRating = isPerson ? pairIn<OpponentRating>(row.value(8)) : std::nullopt,
             .score = pairIn<FinalScore>(row.value(6)),
             .durationMs = flags >> 4,
             .completedAt = row.value(7).toLongLong()});
    });
    return statistics;
}

} // namespace gameverse
