#include "features/records/StatisticsFacts.h"

#include "catalogue/Catalogue.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/GameNames.h"
#include "shell/models/RatingWords.h"

namespace gameverse {

const Tally &StatisticsFacts::tallyOf(const Statistics &statistics, const QString &gameKey)
{
    return gameKey.isEmpty() ? statistics.overall() : statistics.game(gameKey.toStdString());
}

const PoolTally *StatisticsFacts::mostPlayedPool(const GameTally &tally)
{
    const auto found = std::ranges::max_element(
        tally.pools, {}, [](const PoolTally &pool) { return pool.ratings.matches(); });
    return found != tally.pools.end() && found->ratings.matches() > 0 ? &*found : nullptr;
}

QList<FactRow> StatisticsFacts::ratingsOf(const GameTally &tally, qint64 now)
{
    QList<FactRow> facts;
    for (const PoolTally &each : tally.pools) {
        const Pool &pool = each.ratings.pool();
        if (each.ratings.matches() > 0)
            facts.append({Formats::list({tr("Rating"),
                                         GameNames::variant(toQString(pool.game().key),
                                                            toQString(pool.variant()))}),
                          RatingWords::of(each.ratings.at(now))});
    }
    return facts;
}

TableRow StatisticsFacts::rowOf(const Statistics &statistics, const QString &gameKey, qint64 now)
{
    const Tally &tally = tallyOf(statistics, gameKey);
    const QString name = GameNames::game(gameKey);
    const QString played = Formats::number(tally.matches());
    if (!tally.lastPlayedAt)
        return {{name, played, "–", "–", "–", "–"}, tr("%1: not played yet.").arg(name), true};

    const QString wins = Formats::number(tally.wins);
    const QString losses = Formats::number(tally.losses);
    const QString draws = Formats::number(tally.draws);
    const QString rate = Formats::percent(tally.winRate());
    const QString last = Formats::date(*tally.lastPlayedAt);
    const PoolTally *pool = mostPlayedPool(statistics.game(gameKey.toStdString()));
    const QString rating = pool != nullptr ? RatingWords::of(pool->ratings.at(now)) : "–";
    return {
        {name, played, tr("%1-%2-%3").arg(wins, losses, draws), rate, rating, last},
        paragraphOf({tr("%1: played %2, won %3, lost %4, drawn %5, win rate %6, last played %7.")
                         .arg(name, played, wins, losses, draws, rate, last),
                     pool != nullptr ? tr("Rating %1.").arg(rating) : QString()})};
}

QList<FactRow> StatisticsFacts::factsOf(const Statistics &statistics, const QString &gameKey,
                                        qsizetype soloGamesPlayed)
{
    const Tally &tally = tallyOf(statistics, gameKey);
    QList<FactRow> facts{
        {tr("Matches"), Formats::number(tally.matches())},
        {tr("Wins"), Formats::number(tally.wins)},
        {tr("Losses"), Formats::number(tally.losses)},
        {tr("Draws"), Formats::number(tally.draws)},
        {tr("Win rate"), Formats::percent(tally.winRate())},
        {tr("Play time"), Formats::duration(tally.playTimeMs)},
        {tr("Current streak"), Formats::number(tally.currentStreak)},
        {tr("Best streak"), Formats::number(tally.bestStreak)},
    };
    if (gameKey.isEmpty())
        facts.append({tr("Games played"),
                      tr("%1 of %2")
                          .arg(Formats::number(std::ssize(statistics.games()) + soloGamesPlayed),
                               Formats::number(GameNames::keysFor(statistics).size()))});
    else if (const GameEntry *game = findGame(gameKey.toStdString()))
        facts += ownFactsOf(*game, statistics.game(game->key));
    facts.append({tr("Last played"),
                  tally.lastPlayedAt ? Formats::dateAndTime(*tally.lastPlayedAt) : tr("Never")});
    return facts;
}

QList<FactRow> StatisticsFacts::ownFactsOf(const GameEntry &game, const GameTally &tally)
{
    QList<FactRow> facts;
    if (game.traits.hasChoiceOfSide) {
        for (const SideEntry &side : {game.sides.first, game.sides.second})
            facts.append({tr("As %1").arg(translated(side.name)),
                          Formats::number(tally.asSide(side.key).matches())});
    }
    if (game.offersSeries()) {
        for (const MatchFormat format : game.formats)
            facts.append({translated(nameOf(format)),
                          Formats::number(countOf(tally.matchesByFormat, keyOf(format)))});
    }
    if (game.traits.countsPoints) {
        const auto margin = tally.bestMargin();
        facts.append({tr("Points for"), Formats::number(tally.scoreFor)});
        facts.append({tr("Points against"), Formats::number(tally.scoreAgainst)});
        facts.append({tr("Best margin"), margin ? Formats::number(*margin) : tr("No win yet")});
    }
    return facts;
}

QString StatisticsFacts::describeRecent(const Tally &tally)
{
    if (tally.recent.empty())
        return tr("No matches yet.");
    const auto count = [&](Verdict verdict) {
        return Formats::number(std::ranges::count(tally.recent, verdict));
    };
    return tr("Last %n: %1 won, %2 lost, %3 drawn.", nullptr, static_cast<int>(tally.recent.size()))
        .arg(count(Verdict::Win), count(Verdict::Loss), count(Verdict::Draw));
}

} // namespace gameverse
