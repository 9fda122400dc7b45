#include "features/records/RecordTables.h"

#include "features/records/StatisticsFacts.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/GameNames.h"
#include "shell/models/RatingWords.h"
#include "shell/session/SoloFacts.h"

namespace gameverse {
namespace {

template <class Value, class Rank>
auto sortedBy(const ByKey<Value> &values, Rank rank)
{
    std::vector<std::pair<std::string, Value>> sorted(values.begin(), values.end());
    std::ranges::stable_sort(sorted, {}, [&](const auto &entry) { return rank(entry.second); });
    return sorted;
}

} // namespace

TableContents RecordTables::resultsUnder(const QString &header, const QString &whenEmpty)
{
    return {{{header, 220},
             {tr("Played"), 90},
             {tr("Won"), 90},
             {tr("Lost"), 90},
             {tr("Drawn"), 90},
             {tr("Win rate"), 100}},
            {},
            whenEmpty};
}

TableRow RecordTables::rowOf(const QString &name, const Results &results)
{
    const QStringList cells{name,
                            Formats::number(results.matches()),
                            Formats::number(results.wins),
                            Formats::number(results.losses),
                            Formats::number(results.draws),
                            Formats::percent(results.winRate())};
    return {cells,
            tr("%1: played %2, won %3, lost %4, drawn %5, win rate %6.")
                .arg(cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]),
            results.matches() == 0};
}

TableContents RecordTables::ofRatings(const RatingHistory &history)
{
    TableContents table{{{tr("Rated match"), 110}, {tr("Rating"), 150}, {tr("Played"), 180}},
                        {},
                        tr("No rated matches yet.")};
    for (const RatingHistory::Point &point : history.points()) {
        const QStringList cells{Formats::number(point.matches), RatingWords::of(point.rating),
                                Formats::dateAndTime(point.time)};
        table.rows.prepend(
            {cells, tr("After rated match %1: %2, on %3.").arg(cells[0], cells[1], cells[2])});
    }
    return table;
}

TableContents RecordTables::byLevel(const PoolTally &tally)
{
    TableContents table = resultsUnder(tr("Level"), tr("No matches against the computer yet."));
    const auto strength = [](const LevelResults &level) { return level.rating.value_or(INT_MAX); };
    for (const auto &[key, results] : sortedBy(tally.byLevel, strength))
        table.rows << rowOf(GameNames::level(toQString(key)), results);
    return table;
}

TableContents RecordTables::bySide(const QString &gameKey, const GameTally &tally)
{
    TableContents table = resultsUnder(tr("Side"), tr("No matches yet."));
    for (const auto &[key, results] : tally.bySide) {
        if (!key.empty())
            table.rows << rowOf(GameNames::side(gameKey, toQString(key)), results);
    }
    return table;
}

TableContents RecordTables::headToHead(const Tally &tally)
{
    TableContents table = resultsUnder(tr("Opponent"), tr("No matches against people yet."));
    for (const auto &[name, results] :
         sortedBy(tally.byPerson, [](const Results &results) { return -results.matches(); }))
        table.rows << rowOf(toQString(name), results);
    return table;
}

TableContents RecordTables::ofHousehold(const Household &household, const QString &gameKey,
                                        const std::optional<Pool> &pool, qint64 now)
{
    struct Line {
        std::optional<double> rating;
        int wins = 0;
        TableRow row;
    };
    std::vector<Line> lines;
    for (const auto &[profile, statistics] : household.members) {
        if (!pool) {
            const Results &results = StatisticsFacts::tallyOf(statistics, gameKey);
            lines.push_back({std::nullopt, results.wins, rowOf(profile.name, results)});
            continue;
        }
        const PoolTally tally = statistics.in(*pool);
        const bool isRated = tally.ratings.matches() > 0;
        const Rating rating = tally.ratings.at(now);
        TableRow row = rowOf(profile.name, tally.results);
        row.cells.insert(1, isRated ? RatingWords::of(rating) : "–");
        if (isRated)
            row.spoken = paragraphOf({row.spoken, tr("Rating %1.").arg(row.cells[1])});
        lines.push_back(
            {isRated ? std::optional(rating.value) : std::nullopt, tally.results.wins, row});
    }
    std::ranges::stable_sort(lines, std::greater(),
                             [](const Line &line) { return std::pair(line.rating, line.wins); });

    TableContents table = resultsUnder(tr("Player"), {});
    if (pool)
        table.columns.insert(1, {tr("Rating"), 150});
    for (const Line &line : lines)
        table.rows << line.row;
    return table;
}

TableContents RecordTables::ofBestRuns(const GameEntry &game, const SoloRecord &record)
{
    return {{{tr("Place"), 80}, {tr("Score"), 120}, {tr("Player"), 400}},
            SoloFacts::topTen(game, SoloFacts::mainRanking(record)),
            tr("No scores yet.")};
}

} // namespace gameverse
