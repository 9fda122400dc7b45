// A computer player: a function of the position and a seed, with a true account of how it plays.
#pragma once

#include "core/Advice.h"
#include "core/PositionState.h"
#include "core/Random.h"

#include <functional>
#include <stop_token>

namespace gameverse {

/// Engine is a program that the player has installed.
enum class Level : std::uint8_t { Easy, Medium, Hard, Standard, Beginner, Master, Engine };

inline constexpr std::array allLevels{Level::Beginner, Level::Easy,     Level::Medium, Level::Hard,
                                      Level::Master,   Level::Standard, Level::Engine};

std::string_view keyOf(Level level);
Message nameOf(Level level);

/// A named level, or the rung so many steps above or below it: `easy`, `easy+1`, `beginner-2`.
struct Grade {
    Level level = Level::Standard;
    int steps = 0;

    static std::optional<Grade> withKey(std::string_view key);

    bool operator==(const Grade &) const = default;
};

std::string keyOf(Grade grade);
Message nameOf(Grade grade);

/// What an opponent has besides the position. Once stopped it returns soon, with any legal move.
struct SearchContext {
    Random random;
    std::stop_token stop;
    std::uint64_t patience = 1; ///< Multiplies a search's budget.
    std::uint64_t haste = 1;    ///< Divides it, in games that have a Master.
    bool mayResign = false;     ///< Whoever asks takes `resignation` for an answer.

    std::uint64_t budget(std::uint64_t usual) const
    {
        return std::max<std::uint64_t>(1, usual * patience / haste);
    }
};

/// What an opponent answers in place of a move, to give up a hopeless game.
inline constexpr std::string_view resignation = "resign";

/// How well a computer plays one game. Strength rises smoothly with it, from about a random
/// mover's at 0. The rungs of the game's ladder are values of it.
using Skill = int;
inline constexpr Skill fullSkill = 1000;

/// A MoveChooser of any skill.
using SkilledChooser = std::function<std::string(const Position &, Skill, SearchContext)>;

/// Is called only when a player is to move, and returns that move's notation.
using MoveChooser = std::function<std::string(const Position &, SearchContext)>;
/// Is called only when a player is to move. Any thread may call it, and several may at once.
using Adviser = std::function<Advice(const Position &, SearchContext)>;

struct Opponent {
    Level level = Level::Standard;
    Message description;
    MoveChooser chooseMove;     ///< Empty but in a board game: others play the level themselves.
    Adviser advise;             ///< Only Hard has one.
    int steps = 0;              ///< How many rungs it is above the level, or below.
    std::optional<Skill> skill; ///< A rung's.
    std::optional<int> rating;  ///< Only an installed engine has none.

    Grade grade() const { return {level, steps}; }
};

/// Adapts a strategy that is written for one concrete game.
template <BoardGame Game>
MoveChooser chooserFor(typename Game::Move (*strategy)(const Game &, SearchContext &))
{
    return [strategy](const Position &position, SearchContext &&thinking) {
        const Game &game = position.as<Game>();
        return notationOf(game, strategy(game, thinking));
    };
}

/// Adapts an analyst of one concrete game: Analysis<Move> (const Game &, SearchContext &).
template <BoardGame Game, class Analyst>
Adviser adviserFor(Analyst analyse)
{
    return [analyse = std::move(analyse)](const Position &position, SearchContext &&thinking) {
        const Game &game = position.as<Game>();
        const auto analysis = analyse(game, thinking);
        return Advice{notationOf(game, analysis.move), analysis.forecast, analysis.chances};
    };
}

MoveChooser chooserAt(Skill skill, SkilledChooser choose);

/// The opponent that always follows the advice.
Opponent hardOpponent(Message description, const Adviser &advise);

std::string randomMove(const Position &position, SearchContext thinking);
Opponent randomOpponent(Level level);

} // namespace gameverse
