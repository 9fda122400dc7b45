// Small levels for testing one rule of Brick Breaker at a time, and a mouse that never misses.
#pragma once

#include "games/brick_breaker/BrickBreaker.h"

namespace gameverse::brick_breaker {

inline Layout layoutOf(const std::string &map, const std::string &gifts = "wide")
{
    return Layout("speed: 400\ngifts: " + gifts + "\n\n" + map);
}

/// Too tough to be cleared while a test lasts, and faced with a row of one kind of brick.
inline std::string wallFacedWith(char brick)
{
    return "3333333333333\n3333333333333\n" + std::string(field::columns, brick) + "\n";
}

inline Input mouseAt(double x)
{
    return Input().pointingAt(Pointer{static_cast<int>(std::lround(x * 1000 / field::width)), 0});
}

/// A run of the given levels, with all that it has sounded and said.
struct Bench {
    explicit Bench(std::vector<Layout> layouts, const solo::Setup &setup = {})
        : game(setup, std::move(layouts))
    {}

    void step(Input input, int steps = 1)
    {
        for (int count = 0; count < steps; ++count) {
            for (const solo::Event &event : game.step(input))
                events.push_back(event);
        }
    }

    /// Serves, and meets each ball at that place on the paddle. It catches capsules in between.
    /// False if the condition has not come true after a minute or two.
    template <class Condition>
    bool playUntil(Condition isDone, double contact = 0)
    {
        for (int count = 0; count < 100 * stepsPerSecond && !isDone(); ++count) {
            double x =
                game.capsules().empty() ? game.paddle().x() : game.capsules().front().place.now.x;
            for (const Ball &ball : game.balls()) {
                if (ball.heading.y > 0 && ball.place.now.y > field::returnLine - 90)
                    x = arrivalOf(ball, {}).x - contact * game.paddle().reach();
            }
            step(mouseAt(x).with(Control::Click, game.phase() == Phase::Serving));
        }
        return isDone();
    }

    /// Serves, and keeps the paddle away from the ball until a life is lost.
    void miss()
    {
        const int lost = game.livesLost();
        step({});
        step(Input().with(Control::Action));
        for (int count = 0; count < 30 * stepsPerSecond && game.livesLost() == lost; ++count) {
            const bool comesLeft =
                arrivalOf(game.balls().front(), game.wall()).x < field::width / 2;
            step(mouseAt(comesLeft ? field::right : field::left));
        }
    }

    int timesHeard(solo::Sound sound) const
    {
        return static_cast<int>(std::ranges::count(events, sound, &solo::Event::sound));
    }
    bool hasSaid(const std::string &words) const
    {
        return std::ranges::any_of(
            events, [&](const solo::Event &event) { return event.words.text() == words; });
    }

    BrickBreaker game;
    std::vector<solo::Event> events;
};

} // namespace gameverse::brick_breaker
