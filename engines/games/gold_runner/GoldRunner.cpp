#include "games/gold_runner/GoldRunner.h"

#include "games/gold_runner/Speeds.h"
#include "games/gold_runner/Telling.h"

namespace gameverse::gold_runner {
namespace {

/// A step adds the speed's percentage to it.
constexpr int wholeTick = 100 * stepsPerSecond / ticksPerSecond;
/// The runner hears of a closing hole only when it is this near.
constexpr int earshotCells = 2;

int percentOf(std::string_view pace)
{
    for (const Speed &speed : speeds) {
        if (speed.key == pace)
            return speed.percent;
    }
    return speeds.front().percent;
}

/// Until the runner is near the middle of the pointer's cell, in each direction.
Spot wayTowards(Pointer pointer, solo::Vector runner)
{
    const auto way = [](int thousandths, int cells, double from) {
        const double ahead = std::min(thousandths * cells / 1000, cells - 1) + 0.5 - from;
        return static_cast<int>(ahead > 0.1) - static_cast<int>(ahead < -0.1);
    };
    return {way(pointer.x, columns, runner.x), way(pointer.y, rows, runner.y)};
}

} // namespace

GoldRunner::GoldRunner(const solo::Setup &setup, std::vector<std::string_view> levels)
    : Simulation(setup, startingLives)
    , m_levels(std::move(levels))
    , m_isInSteps(setup.pace == stepPace)
    , m_percent(percentOf(setup.pace))
    , m_level(m_levels.at(static_cast<std::size_t>(setup.firstLevel - 1)))
    , m_mine(m_level)
{
    beginAttempt();
}

void GoldRunner::beginAttempt()
{
    m_mine = Mine(m_level);
    m_isWaiting = true;
    m_tickShare = m_stepsSinceEnding = m_stepsGivingUp = 0;
    m_tapped = {};
    m_turnKeys = {};
    m_wordsOwed = {};
    m_turn.reset();
    m_rowRead.reset();
    m_traces.clear();
    m_glides.clear();
    const auto place = [this](Spot spot) {
        const solo::Motion still{spot.centre(), spot.centre()};
        m_glides.push_back({still, still});
    };
    place(m_level.start());
    std::ranges::for_each(m_level.posts(), place);
}

void GoldRunner::advance(Input held, Input pressed)
{
    ++m_steps;
    for (Trace &trace : m_traces)
        ++trace.age;
    std::erase_if(m_traces, [](const Trace &trace) { return trace.age >= traceSteps; });

    if (m_isInSteps)
        m_turnKeys.note(held, pressed);
    if (m_mine.ending() != Ending::None) {
        if (++m_stepsSinceEnding == endingSteps)
            moveOn();
    } else if (!m_isWaiting) {
        play(held, pressed);
    } else if (pressed.bits() != 0) {
        m_isWaiting = false;
        // The Space that starts a level does not begin to give it up, nor the click to dig.
        play(held, pressed.with(Control::Action, false).with(Control::Click, false));
    }

    for (Glide &glide : m_glides)
        glide.bySteps.moveTo(glide.byTicks.at(static_cast<double>(m_tickShare) / wholeTick));
}

void GoldRunner::play(Input held, Input pressed)
{
    const bool isGivingUp = (m_stepsGivingUp > 0 ? held : pressed).holds(Control::Action);
    m_stepsGivingUp = isGivingUp ? m_stepsGivingUp + 1 : 0;
    if (m_stepsGivingUp == giveUpSteps)
        m_mine.giveUp();

    if (m_isInSteps)
        playInSteps();
    else
        playInRealTime(held, pressed);
    if (m_mine.ending() != Ending::None)
        settleEnding();
}

void GoldRunner::playInRealTime(Input held, Input pressed)
{
    if (const Spot tap{pressed.across(), pressed.down()}; tap != Spot{})
        m_tapped.steer = tap;
    if (const int side = pressed.axis(Control::LeftAction, Control::RightAction); side != 0)
        m_tapped.dig = side;
    else if (pressed.holds(Control::Click))
        m_tapped.dig = -1;

    m_tickShare += m_percent;
    if (m_tickShare >= wholeTick) {
        m_tickShare -= wholeTick;
        Order order = std::exchange(m_tapped, {});
        if (const Spot steer{held.across(), held.down()}; steer != Spot{})
            order.steer = steer;
        else if (const auto pointer = held.pointer())
            order.steer = wayTowards(*pointer, m_mine.runner().walker().centre());
        tick(order);
    }
}

/// A turn is played at a tick a step, which is twice the usual speed.
void GoldRunner::playInSteps()
{
    if (!m_turnKeys.isHeldOn() && !m_wordsOwed.isEmpty())
        report({.words = std::exchange(m_wordsOwed, {})});
    if (const std::optional<Order> order = m_turn ? std::nullopt : m_turnKeys.take()) {
        m_turn = {.order = *order, .from = m_mine.runner().walker().from};
        if (!m_turn->isPossibleIn(m_mine)) {
            report(refusalOf(*m_turn, m_mine));
            m_turnKeys.stop();
            m_turn.reset();
        }
    }
    if (!m_turn) {
        for (Glide &glide : m_glides)
            glide.byTicks.jumpTo(glide.byTicks.now);
        return;
    }
    tick(m_turn->nextOrder());
    if (!m_turn->isOverIn(m_mine))
        return;
    solo::Event outcome = outcomeOf(*m_turn, m_mine);
    if (!outcome.words.isEmpty() || !m_turn->happenings.empty())
        m_turnKeys.stop();
    // The repeats of a held key would cut a screen reader off, so the words wait for its release.
    if (m_turnKeys.isHeldOn() && m_mine.ending() == Ending::None)
        m_wordsOwed = std::exchange(outcome.words, {});
    report(std::move(outcome));
    m_mine.rest();
    m_turn.reset();
}

void GoldRunner::tick(Order order)
{
    m_rowRead.reset();
    for (const Happening happening : m_mine.tick(order)) {
        if (m_turn)
            m_turn->happenings.push_back(happening);
        m_traces.push_back({happening});
        tell(happening);
    }
    if (m_mine.points() > m_pointsPaid)
        addScore(m_mine.points() - std::exchange(m_pointsPaid, m_mine.points()));

    m_glides.front().byTicks.moveTo(m_mine.runner().walker().centre());
    for (std::size_t index = 1; const Guard &guard : m_mine.guards()) {
        Glide &glide = m_glides[index++];
        glide.byTicks.moveTo(guard.walker.centre());
        if (guard.state == Guard::State::Buried) {
            glide.byTicks.jumpTo(guard.walker.centre());
            glide.bySteps = glide.byTicks;
        }
    }
}

void GoldRunner::tell(Happening happening)
{
    using enum Happening::Kind;
    using solo::Sound;
    const auto sound = [&](Sound heard, Message words = {}) {
        report({heard, happening.spot.centre().x / columns, std::move(words)});
    };
    switch (happening.kind) {
    case Dug:
        return sound(Sound::Dig);
    case Closed:
        return sound(Sound::Wall);
    case Taken:
        return sound(Sound::Pickup);
    case Stolen:
        return sound(Sound::Setback);
    case Dropped:
        return sound(Sound::Select);
    case Trapped:
        return sound(Sound::Knock);
    case Buried:
        return sound(Sound::Smash);
    case Returned:
        return sound(Sound::Launch);
    case ExitShown:
        return sound(Sound::Boost, phrase("GoldRunner", "That is all the gold. The exit is open."));
    case Closing:
        if ((happening.spot - m_mine.runner().walker().nearest()).length() <= earshotCells)
            sound(Sound::Warning);
        return;
    }
}

void GoldRunner::settleEnding()
{
    m_stepsGivingUp = 0;
    if (m_mine.ending() != Ending::Escaped) {
        m_isFirstAttempt = false;
        loseLife();
        return;
    }
    addScore(levelPoints + timeBonus());
    report({.sound = solo::Sound::Boost});
}

void GoldRunner::settle()
{
    if (m_mine.ending() == Ending::Escaped && standing().fate == solo::Fate::Playing)
        moveOn();
}

void GoldRunner::moveOn()
{
    if (m_mine.ending() == Ending::Escaped) {
        if (standing().level == std::ssize(m_levels)) {
            win();
            return;
        }
        if (m_isFirstAttempt && !setup().isPractice)
            gainLife();
        nextLevel();
        m_level = Level(m_levels.at(static_cast<std::size_t>(standing().level - 1)));
        m_isFirstAttempt = true;
        m_pointsPaid = 0;
    }
    beginAttempt();
}

int GoldRunner::timeBonus() const
{
    return pointsPerSpareSecond
        * std::max(m_level.parSeconds() - m_mine.ticks() / ticksPerSecond, 0);
}

} // namespace gameverse::gold_runner
