#include "shell/session/ClockChoices.h"

#include "services/text/Formats.h"

namespace gameverse {
namespace {

using Options = QList<ChoiceModel::Option>;

/// Every number up to a point, and then ever fewer.
Options numbersFrom(int least, int lastOfAll, std::initializer_list<int> further)
{
    Options options;
    for (int number = least; number <= lastOfAll; ++number)
        options.append({QString::number(number), Formats::number(number)});
    for (const int number : further)
        options.append({QString::number(number), Formats::number(number)});
    return options;
}

} // namespace

ClockChoices::ClockChoices(QObject *parent) : QObject(parent)
{
    m_minutes.setObjectName("minutes");
    m_opponentMinutes.setObjectName("opponentMinutes");
    m_increment.setObjectName("increment");
    m_periods.setObjectName("periods");
    m_period.setObjectName("period");
}

void ClockChoices::offer(const GameEntry &game, const HandicapChoices::Remembered &remembered)
{
    if (!game.isBoardGame() || game.clocks.empty())
        return;
    const Options minutes = numbersFrom(1, 20, {25, 30, 35, 40, 45, 60, 75, 90, 120, 150, 180});
    m_minutes.offer(minutes, {remembered(m_minutes), "10"});
    m_opponentMinutes.offer(Options{{"same", tr("The same")}} + minutes,
                            {remembered(m_opponentMinutes)});
    m_increment.offer(numbersFrom(0, 20, {25, 30, 45, 60, 90, 120, 180}),
                      {remembered(m_increment)});
    if (game.protocol != Protocol::Gtp)
        return;
    m_periods.offer(Options{{"0", tr("No byo-yomi")}} + numbersFrom(1, 10, {}),
                    {remembered(m_periods)});
    m_period.offer(numbersFrom(5, 5, {10, 15, 20, 30, 40, 45, 60, 90, 120}),
                   {remembered(m_period), "30"});
}

TimeControl ClockChoices::control() const
{
    const std::chrono::minutes own(m_minutes.key().toInt());
    const std::chrono::minutes other(m_opponentMinutes.key().toInt());
    TimeControl control{{own, m_opponentMinutes.index() == 0 ? own : other}};
    control.periods = m_periods.key().toInt();
    if (control.periods > 0)
        control.period = std::chrono::seconds(m_period.key().toInt());
    else
        control.increment = std::chrono::seconds(m_increment.key().toInt());
    return control;
}

} // namespace gameverse
