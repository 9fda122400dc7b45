#include "games/pinball/Rules.h"

namespace gameverse::pinball {
namespace {

using solo::Sound;

constexpr int slingshotPoints = 10;
constexpr int bumperPoints = 100;
constexpr int lanePoints = 250;
constexpr int targetPoints = 500;
constexpr int outlanePoints = 1000;
constexpr int orbitPoints = 1000;
constexpr int holePoints = 1500;
constexpr int setPoints = 2500; ///< For all the targets, or all the top lanes.
constexpr int skillShotPoints = 5000;
constexpr int jackpotStep = 5000;
constexpr int mostJackpotSteps = 4;
constexpr int pointsForEachRank = 2500;
constexpr int stormFactor = 3;
constexpr int bonusStep = 100;
constexpr int stormExtensionSeconds = 10;

Award plain(int points, Sound sound)
{
    return {.points = points, .sound = sound};
}

Award goodNews(int points, Message news)
{
    return {.points = points, .sound = Sound::Boost, .news = std::move(news)};
}

bool isOrbit(Shot shot)
{
    return shot == Shot::LeftOrbit || shot == Shot::RightOrbit;
}

} // namespace

Award Rules::award(const Hit &hit)
{
    const int factor = isStorm() ? stormFactor : 1;
    Award award = awardPart(hit);
    if (award.points == 0)
        return award;
    m_skillLane.reset();
    if (award.points >= lanePoints)
        m_bonus += bonusStep;
    award.points *= factor;
    if (m_goal.done == m_goal.needed) {
        award.points += pointsForEachRank * m_rank;
        award.raisesRank = true;
        m_goal = Goal::atRank(++m_rank);
    }
    return award;
}

void Rules::startBall(std::size_t skillLane)
{
    m_skillLane = skillLane;
    m_bonus = 0;
    m_multiplier = 1;
}

void Rules::changeLanes(int direction)
{
    std::ranges::rotate(m_litLanes, direction < 0 ? m_litLanes.begin() + 1 : m_litLanes.end() - 1);
}

void Rules::pass(double seconds)
{
    m_stormSecondsLeft = std::max(0.0, m_stormSecondsLeft - seconds);
}

void Rules::endModes()
{
    m_isMultiball = false;
    m_stormSecondsLeft = 0;
    m_skillLane.reset();
}

bool Rules::servesGoal(Shot shot) const
{
    switch (m_goal.feat) {
    case Feat::Target:
        return shot == Shot::Targets;
    case Feat::Hole:
        return shot == Shot::Hole;
    case Feat::Orbit:
        return isOrbit(shot);
    case Feat::Bumper:
        return shot == Shot::Bumpers || shot == Shot::RightOrbit;
    case Feat::Lane:
        return shot == Shot::RightOrbit;
    case Feat::Jackpot:
        break;
    }
    return isMultiballLit() ? shot == Shot::Hole : isOrbit(shot);
}

bool Rules::holdsPrize(Shot shot) const
{
    return shot == Shot::Hole ? m_isStormLit || isMultiballLit() : isOrbit(shot) && m_isMultiball;
}

Message Rules::advice() const
{
    if (m_isMultiball)
        return phrase("Pinball", "Jackpot at either orbit");
    if (isMultiballLit())
        return phrase("Pinball", "Black hole starts multiball");
    if (m_isStormLit)
        return phrase("Pinball", "Black hole starts the storm");
    return phrase("Pinball", "Orbits to multiball: %1").with(orbitsForMultiball - m_orbitsMade);
}

Award Rules::awardLane(std::size_t index)
{
    achieve(Feat::Lane);
    m_litLanes.at(index) = true;
    Award award = plain(lanePoints, Sound::Pickup);
    if (std::ranges::all_of(m_litLanes, std::identity())) {
        m_litLanes = {};
        award = plain(setPoints, Sound::Boost);
        if (m_multiplier < highestMultiplier)
            award.news = phrase("Pinball", "Bonus times %1").with(++m_multiplier);
    }
    if (m_skillLane == index)
        award = goodNews(award.points + skillShotPoints, phrase("Pinball", "Skill shot!"));
    return award;
}

Award Rules::awardTarget()
{
    achieve(Feat::Target);
    if (++m_targetsDown < targetCount)
        return plain(targetPoints, Sound::Smash);
    m_targetsDown = 0;
    if (isStorm()) {
        m_stormSecondsLeft = std::min(m_stormSecondsLeft + stormExtensionSeconds, stormSeconds);
        return goodNews(setPoints, phrase("Pinball", "Storm extended"));
    }
    m_isStormLit = true;
    return goodNews(setPoints, phrase("Pinball", "Storm is lit"));
}

Award Rules::awardOrbit()
{
    achieve(Feat::Orbit);
    if (m_isMultiball) {
        achieve(Feat::Jackpot);
        return goodNews(jackpotStep * std::min(++m_jackpots, mostJackpotSteps),
                        phrase("Pinball", "Jackpot!"));
    }
    if (!isMultiballLit() && ++m_orbitsMade == orbitsForMultiball)
        return goodNews(orbitPoints, phrase("Pinball", "Multiball is lit"));
    return plain(orbitPoints, Sound::Pickup);
}

Award Rules::awardHole()
{
    achieve(Feat::Hole);
    Award award = plain(holePoints, Sound::Dig);
    const bool startsStorm = std::exchange(m_isStormLit, false);
    if (startsStorm) {
        m_stormSecondsLeft = stormSeconds;
        award = goodNews(holePoints, phrase("Pinball", "Meteor storm!"));
    }
    if (isMultiballLit()) {
        m_orbitsMade = m_jackpots = 0;
        m_isMultiball = true;
        award = goodNews(holePoints,
                         startsStorm ? phrase("Pinball", "Multiball storm!")
                                     : phrase("Pinball", "Multiball!"));
        award.ballsToAdd = 2;
    }
    return award;
}

Award Rules::awardPart(const Hit &hit)
{
    switch (hit.part) {
    case Part::Wall:
    case Part::Flipper:
        return plain(0, Sound::Wall);
    case Part::Bumper:
        achieve(Feat::Bumper);
        return plain(bumperPoints, Sound::Bumper);
    case Part::Slingshot:
        return plain(slingshotPoints, Sound::Knock);
    case Part::Target:
        return awardTarget();
    case Part::Lane:
        return awardLane(hit.index);
    case Part::Inlane:
        return plain(lanePoints, Sound::Select);
    case Part::Outlane:
        return plain(outlanePoints, Sound::Setback);
    case Part::Orbit:
        return awardOrbit();
    case Part::Hole:
        return awardHole();
    case Part::Drain:
        break;
    }
    return {};
}

void Rules::achieve(Feat feat)
{
    if (feat == m_goal.feat)
        ++m_goal.done;
}

} // namespace gameverse::pinball
