#include "engines/games/marble_maze/ScriptedPlayer.h"

namespace gameverse::marble_maze {
namespace {

constexpr int stepsPerDecision = 12;
constexpr int stepsPerTick = 4;
constexpr double tickSeconds = 1.0 * stepsPerTick / stepsPerSecond;
constexpr int ticksAhead = 36;

/// The cost of holding some keys for a while, and then keeping to the route.
double costOfHolding(Forecast forecast, Input keys, int ticks)
{
    for (int tick = 0; tick < ticksAhead && !forecast.isFatal(); ++tick)
        forecast.advance(tickSeconds, tick < ticks ? keys : forecast.keysForRoute());
    return forecast.cost();
}

} // namespace

ScriptedPlayer::ScriptedPlayer(const MarbleMaze &game, Flaws flaws)
    : m_game(game)
    , m_flaws(flaws)
    , m_random(game.setup().seed)
{}

Input ScriptedPlayer::next()
{
    if (m_game.phase() != MarbleMaze::Phase::Rolling) {
        m_route.reset();
        m_onTheirWay.assign(static_cast<std::size_t>(m_flaws.reactionSteps), {});
        return Input().with(Control::Action, ++m_steps % 60 == 0);
    }
    if (std::ssize(m_onTheirWay) <= m_flaws.reactionSteps) {
        const bool dawdles = m_random.between(0, 12) < m_flaws.sloppiness;
        const std::size_t steps = stepsPerDecision + (dawdles ? 24 : 0);
        const Input keys = decide();
        m_onTheirWay.insert(m_onTheirWay.end(), steps, keys);
    }
    const Input input = m_onTheirWay.front();
    m_onTheirWay.pop_front();
    return input;
}

Vector ScriptedPlayer::chooseGoal() const
{
    const Stage &stage = m_game.stage();
    const Vector marble = stage.marble().now;
    if (const auto &guardian = stage.guardian()) {
        if (guardian->move() == Guardian::Move::Dazed)
            return guardian->motion().now;
        const Vector throne = *stage.room().guardian;
        return middleOf(tileAt(throne + (marble - throne).withLength(4)));
    }
    std::vector<Pickup> wanted = stage.pickups();
    std::erase_if(wanted, [this](const Pickup &pickup) {
        return pickup.item != Item::Key && !m_flaws.covetsGems;
    });
    if (wanted.empty())
        return *stage.room().exit;
    if (m_route && std::ranges::count(wanted, m_route->goal(), &Pickup::place) > 0)
        return m_route->goal();
    const Route toMarble(stage.room(), marble);
    return std::ranges::min(wanted, {},
                            [&](const Pickup &pickup) { return toMarble.lengthFrom(pickup.place); })
        .place;
}

Forecast::Errors ScriptedPlayer::misjudge()
{
    const auto upTo = [this](double most) {
        return m_random.between(-most, most) * m_flaws.sloppiness;
    };
    const double speed = m_game.stage().velocity().length();
    return {{upTo(0.25), upTo(0.25)}, {upTo(0.3 * speed), upTo(0.3 * speed)}, upTo(0.15)};
}

Input ScriptedPlayer::decide()
{
    if (const Vector goal = chooseGoal(); !m_route || m_route->goal() != goal)
        m_route.emplace(m_game.stage().room(), goal);
    if (m_decisions++ % 5 == 0)
        m_errors = misjudge();
    Forecast now(m_game.stage(), *m_route, m_errors);
    for (std::size_t step = 0; step < m_onTheirWay.size(); step += stepsPerTick)
        now.advance(tickSeconds, m_onTheirWay[step]);

    Input best = now.keysForRoute();
    double lowest = costOfHolding(now, best, 3) - 0.1;
    const auto consider = [&](Input keys, int ticks) {
        if (const double cost = costOfHolding(now, keys, ticks); cost < lowest) {
            lowest = cost;
            best = keys;
        }
    };
    for (const int ticks : {6, 16, ticksAhead}) {
        consider(Input().with(Control::Action), ticks);
        for (int eighth = 0; eighth < 8; ++eighth)
            consider(arrowsFor(heading(fullTurn * eighth / 8))
                         .with(Control::Action, ticks == ticksAhead),
                     ticks);
    }
    return best;
}

void playOut(MarbleMaze &game, Flaws flaws)
{
    ScriptedPlayer player(game, flaws);
    for (int step = 0; step < 600 * stepsPerSecond && game.standing().fate == solo::Fate::Playing;
         ++step)
        game.step(player.next());
}

} // namespace gameverse::marble_maze
