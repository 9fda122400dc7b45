#include "games/pinball/Pinball.h"

#include <limits>

namespace gameverse::pinball {
namespace {

using namespace std::chrono_literals;
using solo::Sound;

constexpr int ballsInGame = 3;
constexpr double outlaneSeconds = 2;
constexpr int firstExtraBallScore = 100'000;
constexpr double speedForEachRank = 0.02;
constexpr int fastestRank = 13;
constexpr int bannerSteps = stepsIn(1400ms);
constexpr int bonusSteps = stepsIn(1800ms);

bool holdsAny(Input input, std::initializer_list<Control> controls)
{
    return std::ranges::any_of(controls, [&](Control control) { return input.holds(control); });
}

} // namespace

Pinball::Pinball(const solo::Setup &setup)
    : Simulation(setup, ballsInGame)
    , m_random(setup.seed)
    , m_playfield(starfall(), m_random.branch(1))
    , m_rules(setup.firstLevel)
{
    startBall();
}

solo::Notices Pinball::notices() const
{
    solo::Notices notices;
    if (m_bannerStepsLeft > 0)
        notices.banner = m_banner;
    if (awaitsLaunch())
        notices.prompt = isGuided()
            ? phrase("Pinball", "Hold {Space}, and let go at the bright note")
            : phrase("Pinball", "Hold {Space}, and let go at the star");
    const auto stormSeconds = static_cast<int>(std::ceil(m_rules.stormSecondsLeft() / speed()));
    notices.notes = {
        m_rules.goal().words(),
        m_tiltBob.isTilted() ? phrase("Pinball", "Tilt: no flippers, no bonus") : m_rules.advice(),
        m_rules.isStorm()
            ? phrase("Pinball", "Storm, triple points: %1 s").with(stormSeconds)
            : phrase("Pinball", "Bonus: %1 × %2").with(m_rules.bonus()).with(m_rules.multiplier()),
        phrase("Pinball", "Extra ball at %1").with(nextExtraBallScore()),
    };
    return notices;
}

double Pinball::speed() const
{
    return setup().speed() * (1 + speedForEachRank * (std::min(standing().level, fastestRank) - 1));
}

int Pinball::nextExtraBallScore() const
{
    // Each needs three times the last one's score, until that is more than any score can be.
    int score = firstExtraBallScore;
    for (int ball = 0; ball < m_extraBalls; ++ball)
        score = std::min(score, std::numeric_limits<int>::max() / 3) * 3;
    return score;
}

void Pinball::advance(Input held, Input pressed)
{
    const double seconds = speed() / stepsPerSecond;
    runTimers(seconds);
    workFlippers(held);
    if (m_phase == Phase::Waiting) {
        workPlunger(held, seconds);
    } else if (m_phase == Phase::Playing) {
        feedBalls();
        if (holdsAny(pressed, {Control::ArrowUp, Control::LetterUp}) && !m_tiltBob.isTilted())
            nudge();
    }
    for (const Hit &hit : m_playfield.advance(seconds)) {
        if (hit.part == Part::Drain)
            drain();
        else
            score(hit);
    }
    if (m_phase == Phase::CountingBonus && --m_bonusStepsLeft == 0) {
        loseLife();
        if (standing().fate == solo::Fate::Playing)
            startBall();
    }
    guide();
}

void Pinball::guide()
{
    if (!isGuided()) {
        m_guide.reset();
        return;
    }
    if (!m_guide)
        m_guide.emplace();
    if (const std::optional<solo::Event> event = m_guide->step(*this))
        report(*event);
}

void Pinball::startBall()
{
    m_phase = Phase::Waiting;
    m_tiltBob = {};
    m_rules.startBall(static_cast<std::size_t>(m_random.below(Rules::laneCount)));
    m_playfield.setPowered(true);
    m_playfield.serve();
}

void Pinball::workFlippers(Input held)
{
    const std::array wanted{
        holdsAny(held, {Control::ArrowLeft, Control::LetterLeft, Control::LeftAction})
            || (held.holds(Control::Click) && m_phase != Phase::Waiting),
        holdsAny(held, {Control::ArrowRight, Control::LetterRight, Control::RightAction})};
    for (std::size_t side = 0; side < wanted.size(); ++side) {
        const bool isHeld = wanted.at(side) && !m_tiltBob.isTilted();
        if (isHeld && !m_playfield.flippers().at(side).isHeld) {
            sound(Sound::Paddle, starfall().flippers[side].pivot);
            m_rules.changeLanes(side == 0 ? -1 : 1);
        }
        m_playfield.holdFlipper(side, isHeld);
    }
}

void Pinball::workPlunger(Input held, double seconds)
{
    if (holdsAny(held,
                 {Control::Action, Control::ArrowDown, Control::LetterDown, Control::Click})) {
        m_pull = std::min(1.0, m_pull + seconds / pullSeconds);
    } else if (m_pull > 0) {
        launch(std::exchange(m_pull, 0));
        m_phase = Phase::Playing;
        m_saverSecondsLeft = saverSeconds;
    }
}

void Pinball::launch(double pull)
{
    m_playfield.launch(pull);
    sound(Sound::Launch, starfall().plunger.place);
}

void Pinball::nudge()
{
    m_playfield.nudge();
    if (!m_tiltBob.shake()) {
        sound(Sound::Knock, starfall().dial.centre);
    } else if (!m_tiltBob.isTilted()) {
        announce(Sound::Warning, phrase("Pinball", "Tilt warning %1").with(m_tiltBob.warnings()));
    } else {
        announce(Sound::Setback, phrase("Pinball", "Tilt!"));
        m_playfield.setPowered(false);
        m_rules.endModes();
        m_saverSecondsLeft = 0;
        m_ballsToFeed = 0;
    }
}

void Pinball::runTimers(double seconds)
{
    m_time += seconds;
    m_bannerStepsLeft = std::max(0, m_bannerStepsLeft - 1);
    m_saverSecondsLeft = std::max(0.0, m_saverSecondsLeft - seconds);
    m_tiltBob.pass(seconds);
    const bool wasStorm = m_rules.isStorm();
    m_rules.pass(seconds);
    if (wasStorm && !m_rules.isStorm())
        announce(Sound::Setback, phrase("Pinball", "The storm is over"));
    while (!m_flashes.empty() && m_time - m_flashes.front().time > flashSeconds)
        m_flashes.pop_front();
}

/// Saved balls and those of a multiball are launched by the table, one at a time.
void Pinball::feedBalls()
{
    if (m_playfield.hasBallOnPlunger()) {
        launch(m_random.between(0.2, 1));
    } else if (m_ballsToFeed > 0 && m_playfield.isPlungerLaneEmpty()) {
        --m_ballsToFeed;
        m_playfield.serve();
    }
}

void Pinball::score(const Hit &hit)
{
    if (m_tiltBob.isTilted())
        return;
    // A ball that enters an outlane under the shield is saved, however long it takes to drain.
    if (hit.part == Part::Outlane && m_saverSecondsLeft > 0)
        m_saverSecondsLeft = std::max(m_saverSecondsLeft, outlaneSeconds);
    const Award award = m_rules.award(hit);
    if (award.news.isEmpty())
        sound(award.sound, hit.place);
    else
        announce(award.sound, award.news);
    if (award.points > 0)
        m_flashes.push_back({hit, m_time, award.raisesRank || !award.news.isEmpty()});
    scorePoints(award.points);
    if (award.ballsToAdd > 0) {
        m_ballsToFeed += award.ballsToAdd;
        m_saverSecondsLeft = saverSeconds;
    }
    if (award.raisesRank) {
        nextLevel();
        report({.words = m_rules.goal().words()});
        if (award.news.isEmpty())
            show(phrase("Pinball", "Rank %1").with(standing().level));
    }
}

void Pinball::scorePoints(int points)
{
    addScore(points);
    while (standing().score >= nextExtraBallScore()) {
        ++m_extraBalls;
        gainLife();
        show(phrase("Pinball", "Extra ball!"));
    }
}

void Pinball::drain()
{
    if (m_phase != Phase::Playing) // Two balls may drain in one step.
        return;
    if (m_saverSecondsLeft > 0) {
        ++m_ballsToFeed;
        if (!m_rules.isMultiball()) {
            m_saverSecondsLeft = 0;
            announce(Sound::Boost, phrase("Pinball", "Ball saved"));
        }
        return;
    }
    const int ballsLeft = static_cast<int>(m_playfield.balls().size()) + m_ballsToFeed;
    if (ballsLeft == 1 && m_rules.isMultiball()) {
        m_rules.endMultiball();
        announce(Sound::Setback, phrase("Pinball", "Multiball is over"));
    }
    if (ballsLeft > 0)
        return;
    m_phase = Phase::CountingBonus;
    m_bonusStepsLeft = bonusSteps;
    m_rules.endModes();
    if (!m_tiltBob.isTilted()) {
        announce(
            Sound::Pickup,
            phrase("Pinball", "Bonus: %1 × %2").with(m_rules.bonus()).with(m_rules.multiplier()));
        scorePoints(m_rules.bonus() * m_rules.multiplier());
    }
}

void Pinball::announce(Sound sound, const Message &news)
{
    report({.sound = sound, .words = news});
    show(news);
}

void Pinball::show(Message banner)
{
    m_banner = std::move(banner);
    m_bannerStepsLeft = bannerSteps;
}

void Pinball::sound(Sound sound, Vector place)
{
    report({.sound = sound, .across = place.x / starfall().size.x, .words = {}});
}

} // namespace gameverse::pinball
