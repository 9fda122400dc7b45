#include "features/records/HistoryModel.h"

#include "catalogue/Catalogue.h"
#include "features/records/SetAsideModel.h"
#include "services/storage/HistoryCsv.h"
#include "services/storage/RecordJson.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/files/PastMatch.h"
#include "shell/models/GameNames.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/Launcher.h"

namespace gameverse {
namespace {

QString withDetails(const QString &name, QStringList details)
{
    details.removeAll(QString());
    if (details.isEmpty())
        return name;
    return HistoryModel::tr("%1 (%2)").arg(name, Formats::list(details));
}

} // namespace

HistoryModel::HistoryModel(const Context &context, Profile profile, const QStringList &gameKeys,
                           const QString &chosenKey)
    : ScreenModel(context, "records/History")
    , m_profile(std::move(profile))
{
    for (const ChoiceModel *filter : {&m_game, &m_result})
        connect(filter, &ChoiceModel::chosen, this, [this] { load({}); });
    connect(&m_exporter, &SaveModel::written, this, &HistoryModel::setNews);
    m_exporter.hold(tr("Matches of %1.csv").arg(m_profile.name),
                    [profile = m_profile](Database &database, const QString &path) {
                        return tr("%n match(es) written to %1.", nullptr,
                                  exportHistory(database, profile, path));
                    });

    QList<ChoiceModel::Option> games;
    for (const QString &key : gameKeys) {
        const GameEntry *game = findGame(key.toStdString());
        if (game == nullptr || !game->isPlayedAlone())
            games.append({key, GameNames::game(key)});
    }
    m_game.offer(games, {chosenKey});

    QList<ChoiceModel::Option> results{{{}, tr("All results")}};
    for (const Verdict verdict : {Verdict::Win, Verdict::Loss, Verdict::Draw})
        results.append({keyOf(verdict), GameNames::verdict(verdict)});
    m_result.offer(results);

    m_summary = tr("Loading…");
    load({});
}

void HistoryModel::nextPage()
{
    if (m_next)
        load(m_trail + Trail{*m_next});
}

void HistoryModel::previousPage()
{
    if (!m_trail.isEmpty())
        load(m_trail.first(m_trail.size() - 1));
}

void HistoryModel::replay(int row)
{
    if (row < 0 || row >= m_matches.size())
        return;
    const StoredMatch &stored = m_matches.at(row);
    if (const GameEntry *game = findGame(stored.gameKey.toStdString());
        game != nullptr && !m_context.launcher.factoryOf(*game).replays()) {
        refuse(tr("Only board games can be replayed."));
        return;
    }
    if (stored.record.isEmpty()) {
        refuse(tr("This match has no record of moves to replay."));
        return;
    }
    const auto recorded = matchFromJson(stored.record);
    if (const auto *refusal = std::get_if<Refusal>(&recorded)) {
        refuse(tr("This match cannot be replayed. %1").arg(translated(refusal->reason)));
        return;
    }
    PastMatch past{std::get<Match>(recorded)};
    const Side own =
        stored.playerSide == toQString(past.match.sides().second.key) ? Side::Second : Side::First;
    past.seats[own].name = stored.playerName.toStdString();
    past.seats[own].profile = m_profile.key();
    past.seats[opposite(own)].name = stored.opponentName.toStdString();
    if (stored.ending == concededKey && past.match.result() == Result::Ongoing)
        past.concededBy = own;
    past.playedAt = stored.startedAt;
    m_context.routes.openReplay(past);
}

void HistoryModel::openSetAside()
{
    m_context.navigator.push<SetAsideModel>(m_profile);
}

void HistoryModel::load(const Trail &trail)
{
    // One row more than a page tells whether another page follows.
    HistoryQuery query{.profileId = m_profile.id, .gameKey = m_game.key(), .limit = pageSize + 1};
    if (!m_result.key().isEmpty())
        query.verdict = verdictWithKey(m_result.key());
    if (!trail.isEmpty())
        query.after = trail.last();

    m_request = std::make_unique<QObject>();
    m_context.store.run(
        m_request.get(),
        [query](Database &database) {
            MatchRepository matches(database);
            Page page{matches.find(query)};
            for (const StoredMatch &match : std::as_const(page.matches))
                page.participants[match.uid] = matches.participantsOf(match.uid);
            return page;
        },
        [this, trail](const Page &page) { show(trail, page, tr("No matches.")); },
        [this](const StorageError &error) { show({}, {}, error.message()); });
}

void HistoryModel::show(const Trail &trail, const Page &page, const QString &whenEmpty)
{
    const QList<StoredMatch> &matches = page.matches;
    m_trail = trail;
    m_next.reset();
    if (matches.size() > pageSize)
        m_next = {matches[pageSize - 1].completedAt, matches[pageSize - 1].id};

    m_matches = matches.mid(0, pageSize);
    QList<TableRow> rows;
    for (const StoredMatch &match : std::as_const(m_matches))
        rows.append(rowOf(match, page.participants[match.uid]));
    m_rows.set(rows);
    m_summary = rows.isEmpty() ? whenEmpty : tr("Page %1").arg(Formats::number(pageNumber()));
    setNews({});
    Q_EMIT loaded();
}

TableRow HistoryModel::rowOf(const StoredMatch &match, QStringList participants)
{
    const bool isSeries = match.formatKey.startsWith("best_of") || match.formatKey == "two_rounds";
    const QString game = withDetails(GameNames::game(match.gameKey),
                                     {GameNames::variant(match.gameKey, match.variant),
                                      isSeries ? GameNames::format(match.formatKey) : QString()});
    const QString player =
        withDetails(match.playerName, {GameNames::side(match.gameKey, match.playerSide)});
    participants.removeOne(match.playerName);
    participants.removeOne(match.opponentName);
    const QString rival =
        withDetails(match.opponentName,
                    {GameNames::level(match.levelKey),
                     match.modeKey == networkModeKey ? tr("network") : QString()});
    const QString opponent = Formats::list(QStringList{rival} + participants);
    const QString when = Formats::dateAndTime(match.completedAt);
    const QString length = Formats::duration(match.durationMs);

    QString result = GameNames::verdict(match.verdict);
    QString spokenResult = result;
    if (match.score) {
        const QString own = Formats::number(match.score->own);
        const QString other = Formats::number(match.score->opponent);
        spokenResult = tr("%1, %2 to %3").arg(result, own, other);
        result = tr("%1 %2–%3").arg(result, own, other);
    }
    const QString concession =
        match.verdict == Verdict::Win ? tr("opponent resigned") : tr("conceded");
    const QString absence = match.verdict == Verdict::Win ? tr("opponent dropped") : tr("dropped");
    const QStringList marks{match.ending == concededKey ? concession : QString(),
                            match.ending == abandonedKey ? absence : QString(),
                            match.ending == stalledKey ? tr("claimed") : QString(),
                            match.ending == outOfTimeKey ? tr("on time") : QString(),
                            match.ending == drawAgreedKey ? tr("agreed") : QString(),
                            match.usedHints ? tr("hints") : QString(),
                            match.usedUndo ? tr("undo") : QString()};
    result = withDetails(result, marks);
    spokenResult = withDetails(spokenResult, marks);
    return {{result, game, player, opponent, length, when},
            tr("Result: %1. Game: %2. Player: %3. Opponent: %4. Length: %5. Finished: %6.")
                .arg(spokenResult, game, player, opponent, length, when)};
}

void HistoryModel::setNews(const QString &news)
{
    m_news = news;
    Q_EMIT newsChanged();
}

void HistoryModel::refuse(const QString &reason)
{
    setNews(reason);
    complain(reason);
}

} // namespace gameverse
