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
    Picks picks; ///< Without cells, the move is entered by a button.
    std::vector<Picks> otherRoutes;
    std::vector<Cell> captures;
};

/// A move or a chance event that has been played.
struct Step {
    Turn by = Turn::None;
    std::string notation;
    std::vector<Message> effects;
    MoveWords words;
    std::vector<Cell> captures;
    bool isCounting = false; ///< It is a part of agreeing on the count, and no move.
};

/// A value. Copies share a state that never changes, so they are cheap and safe on any thread.
class Position {
public:
    /// This and as() need PositionState.h.
    template <BoardGame Game>
    explicit Position(Game game) : m_state(std::make_shared<const StateOf<Game>>(std::move(game)))
    {}

    Turn turn() const { return m_imposedOutcome ? Turn::None : m_state->turn(); }
    Outcome outcome() const { return m_imposedOutcome ? *m_imposedOutcome : m_state->outcome(); }
    const MoveForm &form() const { return m_state->form(); }
    std::uint64_t perft(int depth) const { return m_state->perft(depth); }
    std::vector<LegalMove> legalMoves() const;
    BoardView view() const;
    /// The same position with nothing hidden, for looking back at a game.
    Position revealed() const;
    /// The same position as the last of a game that was ended off the board, as by a clock.
    Position endedBy(Outcome outcome) const;

    /// Empty in a game that has no start positions.
    std::string fen() const { return m_state->fen(); }
    /// None in a game that does not tell.
    std::optional<std::vector<Cell>> attackersOf(Cell cell) const
    {
        return m_state->attackersOf(cell);
    }
    bool canStillWin(Side side) const { return m_state->canStillWin(side); }
    /// Play has paused for the players to agree on the count.
    bool isBeingCounted() const { return !m_imposedOutcome && m_state->isBeingCounted(); }
    /// Until guess() has been called, on any thread, views and legal moves are slow to come.
    bool awaitsGuess() const { return isBeingCounted() && m_state->awaitsGuess(); }
    /// The count's first proposal, as options with which the game replays without guessing again.
    GameOptions guess() const { return m_state->guess(); }
    /// Of a legal move.
    MoveWords wordsFor(const std::string &notation) const { return m_state->wordsFor(notation); }

    /// Plays the step, ignoring letter case and surrounding spaces. A refusal changes nothing.
    [[nodiscard]] std::optional<Refusal> play(std::string_view text);
    const Step &lastStep() const { return m_lastStep; }

    /// Why no legal move begins with these picks, which hold at least one cell.
    Refusal refusalOf(const Picks &picks) const;

    /// Why trimmed text that the game cannot read is no move.
    Refusal refusalOfText(std::string_view text) const;

    /// The steps in a list such as "b2 a1" or "4453". A lone dash is the empty list.
    std::vector<std::string> splitSteps(std::string_view list) const;

    /// The concrete game, for its own opponents. Throws std::bad_cast for any other.
    template <BoardGame Game>
    const Game &as() const
    {
        return dynamic_cast<const StateOf<Game> &>(*m_state).game;
    }

private:
    struct State;

    /// A step, and where it leads.
    struct Sequel {
        Step step;
        std::vector<Cell> cells;
        std::shared_ptr<const State> state;
    };

    struct State {
        virtual ~State() = default;
        virtual Turn turn() const = 0;
        virtual Outcome outcome() const = 0;
        virtual BoardView view() const = 0;
        virtual BoardView revealedView() const = 0;
        virtual const MoveForm &form() const = 0;
        virtual std::vector<LegalMove> moves() const = 0;
        /// An empty reason leaves it to the MoveForm to say what is wrong.
        virtual std::variant<Sequel, Refusal> after(std::string_view text) const = 0;
        virtual MoveWords wordsFor(const std::string &notation) const = 0;
        virtual std::string fen() const = 0;
        virtual std::optional<std::vector<Cell>> attackersOf(Cell cell) const = 0;
        virtual bool canStillWin(Side side) const = 0;
        virtual bool isBeingCounted() const = 0;
        virtual bool awaitsGuess() const = 0;
        virtual GameOptions guess() const = 0;
        virtual std::optional<Message> refusal(const Picks &picks) const = 0;
        virtual std::uint64_t perft(int depth) const = 0;
    };

    template <BoardGame Game>
    struct StateOf;

    static std::string withChanceSign(Turn by, std::string notation);

    std::shared_ptr<const State> m_state;
    bool m_isRevealed = false;
    std::optional<Outcome> m_imposedOutcome;
    Step m_lastStep;
    std::vector<Cell> m_lastMoveCells; // Of a player's move: chance steps leave it be.
};

/// Throws std::logic_error unless the step is legal.
Position after(Position position, std::string_view step);

} // namespace gameverse
