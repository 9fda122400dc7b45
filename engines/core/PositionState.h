// How a Position holds a concrete game. What a game leaves out has its default here.
#pragma once

#include "core/Position.h"
#include "core/Text.h"

namespace gameverse {

template <BoardGame Game>
struct Position::StateOf final : State {
    using Move = typename Game::Move;

    explicit StateOf(Game position) : game(std::move(position)) {}

    Turn turn() const override { return game.turn(); }
    Outcome outcome() const override { return game.outcome(); }
    BoardView view() const override { return game.view(); }
    const MoveForm &form() const override { return formOf(Move{}); }

    std::uint64_t perft(int depth) const override
    {
        if constexpr (CountsItsMoves<Game>)
            return game.perft(depth);
        else
            return gameverse::perft(game, depth);
    }

    BoardView revealedView() const override
    {
        if constexpr (HidesPieces<Game>)
            return game.revealedView();
        else
            return game.view();
    }

    std::vector<LegalMove> moves() const override
    {
        std::vector<LegalMove> all;
        for (const Move &move : game.legalMoves()) {
            all.push_back({written(move), picksOf(move), {}, capturesOf(move)});
            if constexpr (HasOtherRoutes<Game>)
                all.back().otherRoutes = game.otherRoutesOf(move);
        }
        return all;
    }

    std::variant<Sequel, Refusal> after(std::string_view text) const override
    {
        const std::variant<Move, Refusal> reading = read(text);
        if (const auto *refusal = std::get_if<Refusal>(&reading))
            return *refusal;
        const Move &move = std::get<Move>(reading);
        Step step{game.turn(),   written(move),    {},
                  wordsOf(move), capturesOf(move), isBeingCounted()};
        if constexpr (ReportsEffects<Game>)
            step.effects = game.effectsOf(move);
        return Sequel{std::move(step), picksOf(move).cells,
                      std::make_shared<const StateOf>(gameverse::after(game, move))};
    }

    MoveWords wordsFor(const std::string &notation) const override
    {
        return wordsOf(std::get<Move>(read(notation)));
    }

    std::optional<Message> refusal([[maybe_unused]] const Picks &picks) const override
    {
        if constexpr (ExplainsRefusals<Game>)
            return game.refusal(picks);
        else
            return std::nullopt;
    }

    std::string fen() const override
    {
        if constexpr (HasOwnNotation<Game>)
            return game.fen();
        else
            return {};
    }

    std::optional<std::vector<Cell>> attackersOf([[maybe_unused]] Cell cell) const override
    {
        if constexpr (KnowsAttackers<Game>)
            return game.attackersOf(cell);
        else
            return std::nullopt;
    }

    bool canStillWin([[maybe_unused]] Side side) const override
    {
        if constexpr (MayLackMaterial<Game>)
            return game.canStillWin(side);
        else
            return true;
    }

    bool isBeingCounted() const override
    {
        if constexpr (CountsByAgreement<Game>)
            return game.isMarking();
        else
            return false;
    }

    bool awaitsGuess() const override
    {
        if constexpr (CountsByAgreement<Game>)
            return game.awaitsGuess();
        else
            return false;
    }

    GameOptions guess() const override
    {
        if constexpr (CountsByAgreement<Game>)
            return game.guess();
        else
            return {};
    }

    std::string written(const Move &move) const
    {
        return withChanceSign(game.turn(), notationOf(game, move));
    }

    std::variant<Move, Refusal> read(std::string_view text) const
    {
        if constexpr (HasOwnNotation<Game>) {
            return game.read(text);
        } else {
            const std::string wanted = lowerCased(text);
            for (const Move &move : game.legalMoves()) {
                if (lowerCased(written(move)) == wanted)
                    return move;
            }
            return Refusal{};
        }
    }

    MoveWords wordsOf(const Move &move) const
    {
        if constexpr (HasOwnNotation<Game>)
            return game.wordsFor(move);
        else
            return {Message::verbatim(written(move))};
    }

    std::vector<Cell> capturesOf([[maybe_unused]] const Move &move) const
    {
        if constexpr (TakesPieces<Game>)
            return game.capturesOf(move);
        else
            return {};
    }

    Game game;
};

} // namespace gameverse
