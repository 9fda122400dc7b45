#include "engines/games/pinball/Scenes.h"

#include "games/pinball/World.h"

#include <stdexcept>

namespace gameverse::pinball {
namespace {

std::unique_ptr<Playfield> comingDownInlane(std::size_t side)
{
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        auto playfield = std::make_unique<Playfield>(starfall(), Random(seed));
        playfield->serve();
        playfield->launch(0.5);
        while (const auto hit = nextHit(*playfield)) {
            if (hit->part == Part::Inlane && hit->index == side)
                return playfield;
        }
    }
    throw std::runtime_error("no ball comes down that inlane");
}

} // namespace

std::optional<Hit> nextHit(Playfield &playfield, double speed)
{
    for (int step = 0; step * speed < 5 * stepsPerSecond && !playfield.balls().empty(); ++step) {
        for (const Hit &hit : playfield.advance(stepSeconds * speed)) {
            if (hit.part != Part::Wall)
                return hit;
        }
    }
    return {};
}

std::unique_ptr<Playfield> cradledOn(std::size_t side)
{
    auto playfield = comingDownInlane(side);
    playfield->holdFlipper(side, true);
    for (int step = 0; step < 3 * stepsPerSecond; ++step)
        playfield->advance(stepSeconds);
    return playfield;
}

std::optional<Hit> shootAfter(Playfield &playfield, std::size_t side, int steps)
{
    playfield.holdFlipper(side, false);
    for (int step = 0; step < steps; ++step)
        playfield.advance(stepSeconds);
    playfield.holdFlipper(side, true);
    return nextHit(playfield);
}

bool rollsAwayFrom(Vector place)
{
    World world(starfall());
    const b2Body *ball = world.addBall(place);
    for (int step = 0; step < 2 * stepsPerSecond; ++step) {
        world.step(stepSeconds);
        if ((placeOf(*ball) - place).length() > ballRadius)
            return true;
    }
    return false;
}

Award hitTimes(Rules &rules, Part part, int times)
{
    Award last;
    for (int hit = 0; hit < times; ++hit)
        last = rules.award({part, static_cast<std::size_t>(hit) % Rules::laneCount});
    return last;
}

void Sitting::hold(Input input, int steps)
{
    for (int step = 0; step < steps; ++step) {
        for (const solo::Event &event : game.step(input))
            said.insert(event.words.text());
    }
}

void Sitting::plunge()
{
    hold(Input().with(Control::Action), stepsPerSecond / 2);
    hold({}, 1);
}

bool Sitting::playUntil(const std::function<bool()> &condition, Player *player)
{
    for (int step = 0; step < 1200 * stepsPerSecond && !condition(); ++step) {
        if (game.standing().fate != solo::Fate::Playing)
            break;
        hold(player != nullptr ? player->decide(game) : Input(), 1);
    }
    return condition();
}

Input randomAfter(Input last, Random &random)
{
    for (const Control key : {Control::ArrowLeft, Control::RightAction, Control::Action}) {
        if (random.below(25) == 0)
            last = last.with(key, !last.holds(key));
    }
    return last.with(Control::ArrowUp, random.below(700) == 0);
}

} // namespace gameverse::pinball
