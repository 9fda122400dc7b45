// The concept that every board game meets: a small copyable value with a handful of functions.
#pragma once

#include "core/BoardView.h"
#include "core/GameSetup.h"
#include "core/MoveForm.h"
#include "core/Outcome.h"
#include "core/Side.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <variant>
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

/// A game whose moves cannot be written and read without the position. read() is given trimmed
/// text in its own letter case while a player is to move, and answers with a legal move or the
/// reason why not. An empty reason stands for "that is no move at all", with how to write one.
template <class Game>
concept HasOwnNotation =
    requires(const Game &position, typename Game::Move move, std::string_view text) {
        {
            position.notationOf(move)
        } -> std::same_as<std::string>;
        {
            position.wordsFor(move)
        } -> std::same_as<MoveWords>;
        {
            position.read(text)
        } -> std::same_as<std::variant<typename Game::Move, Refusal>>;
        /// The position in the form that GameSetup::startPosition takes.
        {
            position.fen()
        } -> std::same_as<std::string>;
    };

/// A game in which a move can remove the other side's pieces.
template <class Game>
concept TakesPieces = requires(const Game &position, typename Game::Move move) {
    {
        position.capturesOf(move)
    } -> std::same_as<std::vector<Cell>>;
};

/// A game in which other picks than picksOf() may enter the same move.
template <class Game>
concept HasOtherRoutes = requires(const Game &position, typename Game::Move move) {
    {
        position.otherRoutesOf(move)
    } -> std::same_as<std::vector<Picks>>;
};

/// A game that can name the pieces, of either side, that bear on a cell.
template <class Game>
concept KnowsAttackers = requires(const Game &position, Cell cell) {
    {
        position.attackersOf(cell)
    } -> std::same_as<std::vector<Cell>>;
};

/// A game in which a side may have too little left to win, even on time.
template <class Game>
concept MayLackMaterial = requires(const Game &position, Side side) {
    {
        position.canStillWin(side)
    } -> std::same_as<bool>;
};

/// A game that pauses for the players to agree on the count, starting from a guess. That is slow to
/// make, so it waits until something needs it. guess() gives it as the option that spares the wait.
template <class Game>
concept CountsByAgreement = requires(const Game &position) {
    {
        position.isMarking()
    } -> std::same_as<bool>;
    {
        position.awaitsGuess()
    } -> std::same_as<bool>;
    {
        position.guess()
    } -> std::same_as<GameOptions>;
};

/// A game that counts sequences of moves itself, with the generator that its opponents use.
template <class Game>
concept CountsItsMoves = requires(const Game &position, int depth) {
    {
        position.perft(depth)
    } -> std::same_as<std::uint64_t>;
};

template <BoardGame Game>
std::string notationOf(const Game &game, const typename Game::Move &move)
{
    if constexpr (HasOwnNotation<Game>)
        return game.notationOf(move);
    else
        return formOf(move).write(picksOf(move));
}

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
    for (const auto &move : moves)
        count += perft(after(game, move), depth - 1);
    return count;
}

} // namespace gameverse
