// Any board game's position behind one interface, in which moves are text.
#pragma once

#include "core/BoardGame.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace gameverse {

struct LegalMove {
    std::string notation;
    Picks picks;
};

/// A move or a chance event that has been played.
struct Step {
    Turn by = Turn::None;
    std::string notation;
    std::vector<Message> effects;
};

/// A value. Copies share a state that never changes, so they are cheap and safe on any thread.
class Position {
public:
    template <BoardGame Game>
    explicit Position(Game game) : m_state(std::make_shared<const StateOf<Game>>(std::move(game)))
    {}

    Turn turn() const { return m_state->turn(); }
    Outcome outcome() const { return m_state->outcome(); }
    const MoveForm &form() const { return m_state->form(); }
    std::uint64_t perft(int depth) const { return m_state->perft(depth); }
    std::vector<LegalMove> legalMoves() const;
    BoardView view() const;
    /// The same position with nothing hidden, for looking back at a game.
    Position revealed() const;

    /// Plays the step, ignoring letter case and surrounding spaces. A refusal changes nothing.
    [[nodiscard]] std::optional<Refusal> play(std::string_view text);
    const Step &lastStep() const { return m_lastStep; }

    /// Why no legal move begins with these picks, which hold at least one cell.
    Refusal refusalOf(const Picks &picks) const;

    /// The steps in a list such as "b2 a1" or "4453". A lone dash is the empty list.
    std::vector<std::string> splitSteps(std::string_view list) const;

    /// The concrete game, for its own opponents. Throws std::bad_cast for any other.
    template <BoardGame Game>
    const Game &as() const
    {
        return dynamic_cast<const StateOf<Game> &>(*m_state).game;
    }

private:
    /// Moves are named by their index among the legal ones.
    struct State {
        virtual ~State() = default;
        virtual Turn turn() const = 0;
        virtual Outcome outcome() const = 0;
        virtual BoardView view() const = 0;
        virtual BoardView revealedView() const = 0;
        virtual const MoveForm &form() const = 0;
        virtual std::vector<Picks> moves() const = 0;
        virtual std::shared_ptr<const State> after(std::ptrdiff_t move) const = 0;
        virtual std::vector<Message> effectsOf(std::ptrdiff_t move) const = 0;
        virtual std::optional<Message> refusal(const Picks &picks) const = 0;
        virtual std::uint64_t perft(int depth) const = 0;
    };

    template <BoardGame Game>
    struct StateOf;

    Refusal refusalOfText(std::string_view text) const;

    std::shared_ptr<const State> m_state;
    bool m_isRevealed = false;
    Step m_lastStep;
    std::vector<Cell> m_lastMoveCells; // Of a player's move: chance steps leave it be.
};

/// Throws std::logic_error unless the step is legal.
Position after(Position position, std::string_view step);

template <BoardGame Game>
struct Position::StateOf final : State {
    explicit StateOf(Game position) : game(std::move(position)) {}

    Turn turn() const override { return game.turn(); }
    Outcome outcome() const override { return game.outcome(); }
    BoardView view() const override { return game.view(); }
    const MoveForm &form() const override { return formOf(typename Game::Move{}); }
    std::uint64_t perft(int depth) const override { return gameverse::perft(game, depth); }

    BoardView revealedView() const override
    {
        if constexpr (HidesPieces<Game>)
            return game.revealedView();
        else
            return game.view();
    }

    std::vector<Picks> moves() const override
    {
        std::vector<Picks> all;
        for (const auto move : game.legalMoves())
            all.push_back(picksOf(move));
        return all;
    }

    std::shared_ptr<const State> after(std::ptrdiff_t move) const override
    {
        return std::make_shared<const StateOf>(gameverse::after(game, moveAt(move)));
    }

    std::vector<Message> effectsOf([[maybe_unused]] std::ptrdiff_t move) const override
    {
        if constexpr (ReportsEffects<Game>)
            return game.effectsOf(moveAt(move));
        else
            return {};
    }

    std::optional<Message> refusal([[maybe_unused]] const Picks &picks) const override
    {
        if constexpr (ExplainsRefusals<Game>)
            return game.refusal(picks);
        else
            return std::nullopt;
    }

    typename Game::Move moveAt(std::ptrdiff_t index) const
    {
        const auto legal = game.legalMoves();
        return *std::next(legal.begin(), index);
    }

    Game game;
};

} // namespace gameverse
