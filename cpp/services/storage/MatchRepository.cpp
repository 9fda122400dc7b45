#include "services/storage/MatchRepository.h"

#include "services/storage/KeptMatchRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String
    columns("uid, game_key, variant, mode_key, difficulty_key, match_format, profile_display_name, "
            "opponent_name, profile_side_or_mark, opponent_side_or_mark, result, profile_score, "
            "opponent_score, draw_value, ending, used_hints, used_undo, duration_ms, started_at, "
            "completed_at, record");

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
            nullIfEmpty(match.record)};
}

std::optional<FinalScore> scoreOf(const QVariant &own, const QVariant &opponent)
{
    if (own.isNull() || opponent.isNull())
        return std::nullopt;
    return FinalScore{own.toInt(), opponent.toInt()};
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
    return match;
}

std::string_view viewOf(const QByteArray &utf8)
{
    return {utf8.constData(), static_cast<std::size_t>(utf8.size())};
}

} // namespace

void MatchRepository::add(const Profile &owner, const StoredMatch &match)
{
    const QVariantList values = QVariantList{owner.id} + valuesOf(match);
    const QString places = QStringList(values.size(), "?").join(", ");
    m_database.transaction([&] {
        if (m_database.scalar("SELECT 1 FROM matches WHERE uid = ?", {match.uid}).isValid())
            return;
        ProfileRepository profiles(m_database);
        profiles.requireExists(owner);
        profiles.markUsed(owner.id, match.completedAt);
        m_database.run(
            QStringLiteral("INSERT INTO matches (profile_id, %1) VALUES (%2)").arg(columns, places),
            values);
        KeptMatchRepository(m_database).discard(match.uid);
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

Statistics MatchRepository::statistics(qint64 profileId)
{
    // Text is fetched as bytes, which spares Qt a round trip through UTF-16 for each value.
    constexpr auto sql =
        "SELECT CAST(game_key AS BLOB), CAST(profile_side_or_mark AS BLOB), "
        "CAST(match_format AS BLOB), CASE result WHEN 'win' THEN 0 WHEN 'loss' THEN 1 ELSE 2 END, "
        "profile_score, opponent_score, duration_ms, completed_at "
        "FROM matches WHERE profile_id = ? ORDER BY completed_at, id";
    Statistics statistics;
    m_database.forEachRow(sql, {profileId}, [&](const QSqlQuery &row) {
        statistics.add({.gameKey = viewOf(row.value(0).toByteArray()),
                        .verdict = static_cast<Verdict>(row.value(3).toInt()),
                        .side = viewOf(row.value(1).toByteArray()),
                        .format = viewOf(row.value(2).toByteArray()),
                        .score = scoreOf(row.value(4), row.value(5)),
                        .durationMs = row.value(6).toLongLong(),
                        .completedAt = row.value(7).toLongLong()});
    });
    return statistics;
}

} // namespace gameverse
