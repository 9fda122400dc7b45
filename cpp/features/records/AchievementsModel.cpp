#include "features/records/AchievementsModel.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

QString keyOf(AchievementGroup group)
{
    return QString::number(static_cast<int>(group));
}

} // namespace

AchievementsModel::AchievementsModel(const Context &context, const StatisticsModel &source)
    : ScreenModel(context, "records/Achievements")
    , m_source(source)
{
    connect(&m_filter, &ChoiceModel::indexChanged, this, &AchievementsModel::refresh);
    m_filter.offer({{{}, tr("All")},
                    {keyOf(AchievementGroup::General), tr("General")},
                    {keyOf(AchievementGroup::TicTacToe), tr("Tic-Tac-Toe")},
                    {keyOf(AchievementGroup::PingPong), tr("Ping Pong")}});
}

void AchievementsModel::refresh()
{
    QList<AchievementRow> rows;
    for (const Achievement &achievement : achievements()) {
        if (m_filter.key().isEmpty() || m_filter.key() == keyOf(achievement.group))
            rows.append(rowOf(achievement));
    }
    m_rows.set(rows);
}

AchievementRow AchievementsModel::rowOf(const Achievement &achievement) const
{
    AchievementRow row{translated(achievement.name), translated(achievement.condition),
                       tr("Locked")};
    const auto unlock = m_source.unlocks().find(toQString(achievement.key));
    if (unlock != m_source.unlocks().end()) {
        row.unlocked = true;
        row.standing = tr("Unlocked on %1 (UTC)").arg(Formats::utcDate(*unlock));
    } else if (achievement.showsProgress) {
        const int progress = achievement.progress(m_source.statistics());
        row.share = static_cast<double>(progress) / achievement.target;
        row.standing = tr("Locked: %1 of %2")
                           .arg(Formats::number(progress), Formats::number(achievement.target));
    }
    return row;
}

} // namespace gameverse
