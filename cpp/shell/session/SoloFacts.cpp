#include "shell/session/SoloFacts.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/GameNames.h"

namespace gameverse {
namespace {

QString bestScoreOf(const SoloRecord &record)
{
    return Formats::number(SoloFacts::mainRanking(record).value(0).score);
}

} // namespace

QString SoloFacts::level(const GameEntry &game, int level)
{
    //: What the game calls a level, and its number.
    return tr("%1 %2").arg(translated(game.solo->levelLabel), Formats::number(level));
}

QString SoloFacts::namedLevel(const GameEntry &game, int level)
{
    const std::vector<Message> &names = game.solo->levels;
    if (level < 1 || level > std::ssize(names))
        return SoloFacts::level(game, level);
    return tr("%1: %2").arg(SoloFacts::level(game, level),
                            translated(names[static_cast<std::size_t>(level - 1)]));
}

QString SoloFacts::conditions(const GameEntry &game, const QString &pace, const QString &difficulty)
{
    const std::vector<Variant> &difficulties = game.solo->difficulties;
    const auto known = std::ranges::find(difficulties, difficulty.toStdString(), &Variant::key);
    QStringList parts{known != difficulties.end() ? translated(known->name) : difficulty};
    if (pace != toQString(game.defaultVariant()))
        parts << GameNames::variant(toQString(game.key), pace);
    return Formats::list(parts);
}

TableRow SoloFacts::rowOf(const GameEntry &game, const SoloRecord &record)
{
    const QString name = translated(game.name);
    const QString runs = Formats::number(record.runs);
    if (record.runs == 0)
        return {{name, runs, "–", "–", "–", "–"}, tr("%1: not played yet.").arg(name), true};
    const QString last = Formats::date(record.lastPlayedAt);
    const QStringList cells{name, runs, tr("Best %1").arg(bestScoreOf(record)), "–", "–", last};
    if (!game.isPlayedAlone())
        return {cells,
                tr("%1: played %2, best score %3, last played %4.")
                    .arg(name, runs, bestScoreOf(record), last)};
    return {cells,
            tr("%1: played %2, best score %3, furthest %4, last played %5.")
                .arg(name, runs, bestScoreOf(record), level(game, record.furthestLevel), last)};
}

QList<FactRow> SoloFacts::factsOf(const GameEntry &game, const SoloRecord &record)
{
    const bool isPlayed = record.runs > 0;
    if (!game.isPlayedAlone())
        return {{tr("Games alone"), Formats::number(record.runs)},
                {tr("Best score"), bestScoreOf(record)}};
    QList<FactRow> facts{
        {tr("Games"), Formats::number(record.runs)},
        {tr("Best score"), bestScoreOf(record)},
        {tr("Furthest"), record.hasWon ? tr("The end") : level(game, record.furthestLevel)},
        {tr("Play time"), Formats::duration(record.playTimeMs)},
        {tr("Last played"), isPlayed ? Formats::dateAndTime(record.lastPlayedAt) : tr("Never")}};
    if (!record.best.isEmpty() && !record.bestInSteps.isEmpty())
        facts.insert(
            2, {tr("Best score in steps"), Formats::number(record.bestInSteps.first().score)});
    return facts;
}

QStringList SoloFacts::detailsOf(const GameEntry &game, const ArcadeRun &run)
{
    return {level(game, run.level), conditions(game, run.pace, run.difficulty)};
}

QStringList SoloFacts::detailsOf(const GameEntry &game, const TriviaRun &run)
{
    return {GameNames::variant(toQString(game.key), run.mode),
            tr("%n question(s)", nullptr, run.questions),
            run.difficulty.isEmpty() ? QString() : GameNames::level(run.difficulty),
            run.usesOwnPack ? tr("own pack") : QString()};
}

const QList<SoloRun> &SoloFacts::mainRanking(const SoloRecord &record)
{
    return record.ranking(record.best.isEmpty());
}

QList<TableRow> SoloFacts::topTen(const GameEntry &game, const QList<SoloRun> &ranking,
                                  std::optional<int> place)
{
    QList<TableRow> rows;
    for (const SoloRun &run : ranking) {
        const qsizetype number = rows.size() + 1;
        const QStringList details =
            std::visit([&](const auto &each) { return detailsOf(game, each); }, run.details);
        const QStringList cells{Formats::number(number), Formats::number(run.score),
                                Formats::list(QStringList{run.playerName} + details)};
        rows.append({cells,
                     tr("Number %1: %Ln point(s), %2, %3.", nullptr, run.score)
                         .arg(cells[0], cells[2], Formats::date(run.completedAt)),
                     place && place != number});
    }
    return rows;
}

} // namespace gameverse
