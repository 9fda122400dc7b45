// The puzzles that come with the program. MinePuzzles finds them: see docs/study.md.
#pragma once

#include "core/GameEntry.h"

namespace gameverse {

enum class PuzzleTheme : std::uint8_t {
    Win,      ///< A proven win, in a small game.
    Mate,     ///< The solution ends the game, in chess or draughts.
    Material, ///< This and the next three win material.
    Fork,
    Sacrifice,
    Promotion,
    Capture, ///< In Go, any capture on the solution's last move will do.
};

/// It is in the game's default variant.
struct Puzzle {
    int rating = 0; ///< On the scale of the game's ladder.
    PuzzleTheme theme = PuzzleTheme::Win;
    std::string start;              ///< Empty for the usual position.
    std::vector<std::string> moves; ///< The steps that lead from there to the puzzle.
    /// The solver's moves and the replies in turn. It ends with one of the solver's.
    std::vector<std::string> solution;
    std::uint64_t seed = 0; ///< Of the game that it was found in.

    /// Names it in a player's progress, whatever else changes in the list.
    std::string key() const;
    /// Throws if its start or its moves are not the game's.
    Position positionIn(const GameEntry &game) const;
    /// Whether that legal move is right, in the position before that ply of the solution.
    bool accepts(const Position &position, std::size_t ply, const std::string &move) const;

    /// As a row of a file in engines/study/puzzles.
    std::string row() const;
    /// Throws std::invalid_argument for anything else.
    static Puzzle fromRow(std::string_view row);

    bool operator==(const Puzzle &) const = default;
};

/// From the easiest to the hardest.
std::vector<Puzzle> puzzlesOf(const GameEntry &game);

/// The board games that hide nothing, in library order.
std::vector<const GameEntry *> gamesToStudy();

} // namespace gameverse
