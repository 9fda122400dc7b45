#include "match/GameClock.h"

#include <algorithm>

namespace gameverse {

using namespace std::chrono;

std::optional<TimeControl> TimeControl::read(std::string_view key)
{
    const std::size_t plus = key.find('+');
    if (plus == std::string_view::npos)
        return std::nullopt;
    const auto base = wholeNumber<std::uint16_t>(key.substr(0, plus));
    const auto increment = wholeNumber<std::uint16_t>(key.substr(plus + 1));
    if (!base || !increment || *base == 0)
        return std::nullopt;
    return TimeControl{minutes(*base), seconds(*increment)};
}

std::string clockFace(milliseconds left)
{
    const auto whole = ceil<seconds>(left).count();
    return std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60);
}

std::optional<GameClock> GameClock::of(const MatchRecord &record)
{
    const auto key = record.options.find(option::clock);
    const auto control =
        key == record.options.end() ? std::nullopt : TimeControl::read(key->second);
    if (!control)
        return std::nullopt;
    return GameClock(*control, record.timeLeft.value_or(TimeLeft{control->base, control->base}));
}

GameClock::TimeLeft GameClock::left(Time now) const
{
    TimeLeft left;
    for (const Side side : bothSides)
        left[side] =
            std::max(0ms, m_allowed[side] - floor<milliseconds>(m_used[side].elapsed(now)));
    return left;
}

bool GameClock::hasRunOut(Time now) const
{
    return m_running && left(now)[*m_running] == 0ms;
}

void GameClock::run(std::optional<Side> side, Time now)
{
    m_running = side;
    for (const Side each : bothSides)
        m_used[each].setRunning(side == each, now);
}

void GameClock::follow(const Match &match, Time now)
{
    const bool stands = !match.record().isRefereed
        && (match.ownSteps().empty() || match.position().view().isBeingCounted);
    run(stands ? std::nullopt : moverOf(match.position().turn()), now);
}

void GameClock::press(const Match &match, Time now)
{
    if (m_running)
        m_allowed[*m_running] += m_control.increment;
    follow(match, now);
}

} // namespace gameverse
