// The concept that every board game meets: a small copyable value with a handful of functions.
#pragma once

#include "core/BoardView.h"
#include "core/MoveForm.h"
#include "core/Outcome.h"
#include "core/Side.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

namespace gameverse {

/// result() is the quick test for searches; outcome() adds what a player is told.
/// A finished game has Turn::None and no legal moves. play() takes only legal moves.
/// On Turn::Chance the legal moves are the equally likely things that may happen.
template <class Game>
concept BoardGame = requires(Game game, const Game &position, typename Game::Move move) {
    {
        position.turn()
    } -> std::same_as<Turn>;
    {
        *position.legalMoves().begin()
    } -> std::convertible_to<typename Game::Move>;
    {
        position.legalMoves().size()
    } -> std::integral;
    {
        game.play(move)
    };
    {
        position.result()
    } -> std::same_as<Result>;
    {
        position.outcome()
    } -> std::same_as<Outcome>;
    {
        position.view()
    } -> std::same_as<BoardView>;
    {
        picksOf(move)
    } -> std::same_as<Picks>;
    {
        formOf(move)
    } -> std::same_as<const MoveForm &>;
} && std::copyable<Game>;

/// A game with reasons of its own for refusing picks. It is asked only about picks that are on
/// the board and begin no legal move, and may leave the answer to the MoveForm.
template <class Game>
concept ExplainsRefusals = requires(const Game &position, const Picks &picks) {
    {
        position.refusal(picks)
    } -> std::same_as<std::optional<Message>>;
};

/// A game in which a move does more than put a piece down. It is asked before the move is played.
template <class Game>
concept ReportsEffects = requires(const Game &position, typename Game::Move move) {
    {
        position.effectsOf(move)
    } -> std::same_as<std::vector<Message>>;
};

/// A game whose view() keeps something from the players.
template <class Game>
concept HidesPieces = requires(const Game &position) {
    {
        position.revealedView()
    } -> std::same_as<BoardView>;
};

template <BoardGame Game>
Game after(Game game, typename Game::Move move)
{
    game.play(move);
    return game;
}

/// How many sequences of exactly `depth` steps follow from here.
template <BoardGame Game>
std::uint64_t perft(const Game &game, int depth)
{
    if (depth == 0)
        return 1;
    const auto moves = game.legalMoves();
    if (depth == 1)
        return static_cast<std::uint64_t>(moves.size());
    std::uint64_t count = 0;
    for (const auto move : moves)
        count += perft(after(game, move), depth - 1);
    return count;
}

} // namespace gameverse
