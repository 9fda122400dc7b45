// Recorded play: one letter for each move, and the ticks that a move is made of.
#pragma once

#include "games/gold_runner/GoldRunner.h"

namespace gameverse::gold_runner {

/// Left, right, up, down, dig left, dig right and wait.
inline constexpr std::string_view moveLetters = "lrudzx.";

/// Calls tick(order) for each tick of the moves. Each ends with the runner in the middle of a cell.
template <class Tick>
void forEachTick(std::string_view moves, Tick tick)
{
    constexpr std::array<Order, moveLetters.size()> orders{
        {{{-1, 0}}, {{1, 0}}, {upward}, {downward}, {.dig = -1}, {.dig = 1}, {}}};
    for (const char letter : moves) {
        const Order order = orders.at(moveLetters.find(letter));
        tick(order);
        for (int more = order.dig == 0 ? strideTicks - 1 : digTicks; more > 0; --more)
            tick(Order{order.steer});
    }
}

inline void play(Mine &mine, std::string_view moves)
{
    forEachTick(moves, [&mine](Order order) { mine.tick(order); });
}

inline Input keysFor(Order order)
{
    return Input()
        .with(Control::ArrowLeft, order.steer.x < 0)
        .with(Control::ArrowRight, order.steer.x > 0)
        .with(Control::ArrowUp, order.steer.y < 0)
        .with(Control::ArrowDown, order.steer.y > 0)
        .with(Control::LeftAction, order.dig < 0)
        .with(Control::RightAction, order.dig > 0);
}

/// Holds each tick's keys for as many steps as the run's speed puts between two ticks.
inline void play(GoldRunner &game, std::string_view moves)
{
    forEachTick(moves, [&game](Order order) {
        const int tick = game.mine().ticks();
        while (game.mine().ticks() == tick && game.mine().ending() == Ending::None)
            game.step(game.isWaiting() ? keysFor(order).with(Control::Action) : keysFor(order));
    });
}

} // namespace gameverse::gold_runner
