#include "features/records/GameRecordModel.h"

#include "catalogue/Catalogue.h"
#include "features/records/RecordTables.h"
#include "features/records/StatisticsFacts.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "services/time/Clock.h"
#include "shell/models/GameNames.h"
#include "shell/models/RatingWords.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {

GameRecordModel::GameRecordModel(const Context &context, std::shared_ptr<const Household> household,
                                 Profile profile, QString gameKey)
    : ScreenModel(context, "records/GameRecord")
    , m_household(std::move(household))
    , m_profile(std::move(profile))
    , m_gameKey(std::move(gameKey))
    , m_game(findGame(m_gameKey.toStdString()))
{
    const bool isAlone = m_game != nullptr && m_game->isPlayedAlone();
    QList<ChoiceModel::Option> views;
    if (m_game != nullptr && !isAlone) {
        views = {{"rating", tr("Rating")}, {"level", tr("By level")}};
        if (m_game->traits.hasChoiceOfSide)
            views.append({"side", tr("By side")});
    }
    if (!isAlone)
        views.append({"people", tr("Head to head")});
    views.append({"household", tr("Household")});
    m_view.offer(views);

    if (m_game != nullptr && m_game->ladders.size() > 1) {
        const PoolTally *usual = StatisticsFacts::mostPlayedPool(statistics().game(m_game->key));
        m_variant.offer(variantOptionsOf(*m_game),
                        {toQString(usual != nullptr ? usual->ratings.pool().variant()
                                                    : m_game->defaultVariant())});
    }
    for (const ChoiceModel *choice : {&m_view, &m_variant})
        connect(choice, &ChoiceModel::chosen, this, &GameRecordModel::refresh);
    refresh();
}

QString GameRecordModel::gameName() const
{
    return GameNames::game(m_gameKey);
}

bool GameRecordModel::isByVariant() const
{
    return m_variant.names().size() > 1 && m_view.key() != "side" && m_view.key() != "people";
}

std::optional<Pool> GameRecordModel::pool() const
{
    if (m_game == nullptr || m_game->isPlayedAlone())
        return std::nullopt;
    return Pool(*m_game, m_variant.key().toStdString());
}

TableContents GameRecordModel::contents() const
{
    const QString view = m_view.key();
    if (view == "rating")
        return RecordTables::ofRatings(statistics().in(pool().value()).ratings);
    if (view == "level")
        return RecordTables::byLevel(statistics().in(pool().value()));
    if (view == "side")
        return RecordTables::bySide(m_gameKey, statistics().game(m_gameKey.toStdString()));
    if (view == "people")
        return RecordTables::headToHead(StatisticsFacts::tallyOf(statistics(), m_gameKey));
    if (m_game != nullptr && m_game->isPlayedAlone())
        return RecordTables::ofBestRuns(*m_game, m_household->bestRuns.value(m_gameKey));
    return RecordTables::ofHousehold(*m_household, m_gameKey, pool(), m_context.clock.wall());
}

void GameRecordModel::refresh()
{
    m_table.show(contents());
    if (m_view.key() == "rating")
        plot(statistics().in(pool().value()).ratings);
    else
        m_chart.set({});
    Q_EMIT changed();
}

void GameRecordModel::plot(const RatingHistory &history)
{
    const std::vector<RatingHistory::Point> points = history.points();
    if (points.empty()) {
        m_chart.set({});
        return;
    }
    const auto valueOf = [](const RatingHistory::Point &point) { return point.rating.value; };
    const auto [lowest, highest] = std::ranges::minmax(points, {}, valueOf);
    const double foot = 100 * std::floor(valueOf(lowest) / 100);
    const double top = 100 * (std::floor(valueOf(highest) / 100) + 1);
    const int span = points.back().matches - points.front().matches;
    QList<RatingPointRow> rows;
    for (const RatingHistory::Point &point : points)
        rows.append(
            {span > 0 ? (point.matches - points.front().matches) / static_cast<double>(span) : 0.5,
             (valueOf(point) - foot) / (top - foot), point.rating.isSure()});
    m_chart.set(rows);

    m_chartRatings = {RatingWords::figure(foot), RatingWords::figure((foot + top) / 2),
                      RatingWords::figure(top)};
    m_chartDates = {Formats::date(points.front().time), Formats::date(points.back().time)};
    const Rating now = history.at(m_context.clock.wall());
    m_chartSummary = paragraphOf(
        {tr("Rating %1, after %n rated match(es).", nullptr, history.matches())
             .arg(RatingWords::of(now)),
         tr("The chart runs from %1 to %2, between ratings of %3 and %4.")
             .arg(m_chartDates[0], m_chartDates[1], RatingWords::figure(valueOf(lowest)),
                  RatingWords::figure(valueOf(highest))),
         std::ranges::all_of(rows, &RatingPointRow::sure)
             ? QString()
             : tr("A hollow point is an unsure one.")});
}

} // namespace gameverse
