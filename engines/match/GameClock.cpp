#include "match/GameClock.h"

#include <algorithm>

namespace gameverse {

using namespace std::chrono;

namespace {

bool earnsIncrement(const Match &match, const Step &step)
{
    const bool startsClock = !match.record().isRefereed && &step == match.ownSteps().data();
    return !startsClock && !step.isCounting;
}

} // namespace

std::optional<TimeControl> TimeControl::read(std::string_view key)
{
    const std::size_t plus = key.find('+');
    if (plus == std::string_view::npos)
        return std::nullopt;
    // One number, or two with that sign between them.
    const auto numbersIn = [](std::string_view text, char sign) {
        const std::size_t place = text.find(sign);
        return std::tuple(wholeNumber<std::uint16_t>(text.substr(0, place)),
                          wholeNumber<std::uint16_t>(text.substr(place + 1)),
                          place != std::string_view::npos);
    };
    const auto [first, second, isUneven] = numbersIn(key.substr(0, plus), '/');
    const auto [count, length, hasPeriods] = numbersIn(key.substr(plus + 1), 'x');
    constexpr int mostPeriods = 100;
    if (first.value_or(0) == 0 || second.value_or(0) == 0 || !count || !length
        || (hasPeriods && (*count == 0 || *count > mostPeriods || *length == 0 || *length > 3600)))
        return std::nullopt;
    const PerSide<milliseconds> base{minutes(*first), minutes(*second)};
    return hasPeriods ? TimeControl{base, {}, *count, seconds(*length)}
                      : TimeControl{base, seconds(*count)};
}

std::string TimeControl::key() const
{
    return std::to_string(base.first / 1min)
        + (isEven() ? "" : '/' + std::to_string(base.second / 1min)) + '+'
        + (periods == 0 ? std::to_string(increment / 1s)
                        : std::to_string(periods) + 'x' + std::to_string(period / 1s));
}

std::pair<milliseconds, int> TimeControl::split(milliseconds left) const
{
    if (left > overtime())
        return {left - overtime(), periods};
    const int besides = left > 0ms ? static_cast<int>((left - 1ms) / period) : 0;
    return {left - besides * period, besides};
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
    return GameClock(*control, record);
}

GameClock::GameClock(TimeControl control, const MatchRecord &record)
    : m_control(control)
    , m_allowed(record.timeLeft.value_or(TimeLeft{control.base.first + control.overtime(),
                                                  control.base.second + control.overtime()}))
    , m_earlierTimes(record.earlierTimes)
{}

GameClock::TimeLeft GameClock::left(Time now) const
{
    TimeLeft left;
    for (const Side side : bothSides)
        left[side] =
            std::max(0ms, m_allowed[side] - floor<milliseconds>(m_used[side].elapsed(now)));
    if (m_running)
        left[*m_running] = std::max(left[*m_running], m_floor);
    return left;
}

bool GameClock::hasRunOut(Time now) const
{
    return m_running && left(now)[*m_running] == 0ms;
}

ClockReading GameClock::reading(const Match &match, Time now) const
{
    const TimeLeft times = left(now);
    return {m_control, times, shareOf(times[moverOf(match.position().turn()).value()], match)};
}

std::optional<milliseconds> GameClock::allowComputer(const Match &match)
{
    if (!m_running)
        return std::nullopt;
    const milliseconds share = shareOf(m_leftAtStart, match);
    m_floor = m_leftAtStart - share;
    return share;
}

milliseconds GameClock::shareOf(milliseconds left, const Match &match) const
{
    // Each side may yet fill half of the empty points of a Go board, and a long game may go on
    // long.
    constexpr std::ptrdiff_t fewestMovesToCome = 30;
    const auto empty = std::ranges::count_if(match.position().view().cells,
                                             [](const CellView &cell) { return !cell.piece; });
    const auto movesToCome =
        std::max({fewestMovesToCome, empty / 2, std::ssize(match.steps()) / 3});
    const milliseconds renewed = m_control.increment + m_control.period;
    const milliseconds base = std::max(0ms, left - m_control.overtime());
    return std::min<milliseconds>(base / movesToCome + renewed * 3 / 4, left / 2);
}

void GameClock::forgiveOverrun(Time now)
{
    if (m_floor == 0ms)
        return;
    const Side side = m_running.value();
    m_allowed[side] = left(now)[side] + floor<milliseconds>(m_used[side].elapsed(now));
    m_floor = 0ms;
}

void GameClock::run(std::optional<Side> side, Time now)
{
    forgiveOverrun(now);
    m_running = side;
    if (side)
        m_leftAtStart = left(now)[*side];
    for (const Side each : bothSides)
        m_used[each].setRunning(side == each, now);
}

void GameClock::follow(const Match &match, Time now)
{
    const bool stands = !match.record().isRefereed
        && (match.ownSteps().empty() || match.position().isBeingCounted());
    run(stands ? std::nullopt : moverOf(match.position().turn()), now);
}

void GameClock::press(const Match &match, Time now)
{
    forgiveOverrun(now);
    noteStep(match, match.steps().size() - match.lastTurn().size(), now);
    follow(match, now);
}

void GameClock::retrace(const Match &match, std::size_t stepsBefore, Time now)
{
    forgiveOverrun(now);
    std::size_t steps = stepsBefore;
    for (; steps > match.steps().size() && !m_earlierTimes.empty(); --steps) {
        m_allowed = m_earlierTimes.back();
        m_used = {};
        m_earlierTimes.pop_back();
    }
    // A record need not have the earlier times. The undone moves then give back what they earned.
    for (Match redone = match; redone.steps().size() < steps && redone.redo();) {
        const Step &step = redone.steps().back();
        const Side side = moverOf(step.by).value();
        if (earnsIncrement(redone, step) && left(now)[side] > m_control.increment)
            m_allowed[side] -= m_control.increment;
    }
    for (std::size_t index = stepsBefore; index < match.steps().size(); ++index)
        noteStep(match, index, now);
    follow(match, now);
}

void GameClock::noteStep(const Match &match, std::size_t index, Time now)
{
    if (!match.record().isRefereed)
        m_earlierTimes.push_back(left(now));
    const Step &step = match.steps()[index];
    if (!earnsIncrement(match, step))
        return;
    const Side side = moverOf(step.by).value();
    const milliseconds remaining = left(now)[side];
    m_allowed[side] += m_control.increment;
    if (remaining > 0ms && remaining <= m_control.overtime())
        m_allowed[side] += m_control.period - m_control.split(remaining).first;
}

} // namespace gameverse
