// The referee of Go: area scoring, no suicide, positional superko, and agreeing on dead stones.
#pragma once

#include "core/BoardGame.h"
#include "games/go/Board.h"
#include "games/go/History.h"
#include "games/go/Marks.h"
#include "games/go/Move.h"

namespace gameverse::go {

inline constexpr PerSide<Piece> stones{{'X', Side::First, "black-stone"},
                                       {'O', Side::Second, "white-stone"}};

/// What the players settle before the game.
struct Terms {
    double komi = 6.5;
    int handicap = 0;
    bool marksDeadStones = false;
    int givenMoves = 0;
    /// The dead stones that were guessed when the game was played, by the number of resumptions.
    std::map<int, std::vector<Point>> guesses;

    /// What White adds to its area.
    double compensation() const { return komi + handicap; }
};

class Go {
public:
    using Move = go::Move;

    /// Once play has been resumed so often, two passes end the game. No dispute goes on for ever.
    static constexpr int mostResumptions = 3;

    /// Every chain on the board must have a liberty.
    Go(const Board &board, Terms terms);

    Turn turn() const;
    std::vector<Move> legalMoves() const;
    void play(const Move &move);
    Result result() const;
    Outcome outcome() const;
    BoardView view() const;

    std::string notationOf(const Move &move) const;
    MoveWords wordsFor(const Move &move) const;
    std::variant<Move, Refusal> read(std::string_view text) const;
    std::string fen() const;
    std::optional<Message> refusal(const Picks &picks) const;
    std::vector<Message> effectsOf(const Move &move) const;
    std::vector<Cell> capturesOf(const Move &move) const;

    const Board &board() const { return m_board; }
    const Terms &terms() const { return m_terms; }
    bool isMarking() const { return m_phase == Phase::Marking; }
    bool followsPass() const { return m_followsPass; }
    /// On how many of its latest turns the side that is not to move has passed.
    int passesByOpponent() const { return m_passesRunning[opposite(sideOf(m_board.mover()))]; }
    bool wasResumed() const { return m_resumptions > 0; }
    /// Whether two passes would end the game with every stone counted as alive.
    bool countsAsItStands() const;
    /// Whether the mover may put a stone there.
    bool allows(Point point) const;
    PointSet markedDead() const { return m_marks.dead(); }
    bool awaitsGuess() const { return m_marks.awaitsGuess(); }
    GameOptions guess() const;
    /// The move that accepts the stones now marked.
    Move agreement() const;
    /// The final count, were those stones dead.
    PerSide<double> countWithout(const PointSet &dead) const;

    /// For GTP, where either colour may move at any time, even after two passes.
    void playOnWith(Side side);
    void setKomi(double komi) { m_terms.komi = komi; }

private:
    enum class Phase : std::uint8_t { Playing, Marking, Over };

    bool isGiven() const { return m_movesPlayed < m_terms.givenMoves; }
    std::vector<Point> takenBy(Point point) const;
    std::uint64_t hashAfter(Point point) const;
    void place(Point point);
    void pass();
    void agree(const std::vector<Point> &dead);

    std::variant<Move, Refusal> readPlay(std::string_view text) const;
    std::variant<Move, Refusal> readMarking(std::string_view text) const;
    std::variant<Move, Refusal> readAgreement(std::string_view list) const;
    std::variant<Move, Refusal> readPoint(std::string_view name) const;
    MoveWords wordsForAgreement(const PointSet &dead) const;
    std::vector<Point> pointsIn(const PointSet &set) const;
    PointSet changedMarks() const;
    Message markingNote() const;
    Message note() const;

    Board m_board;
    Terms m_terms;
    History m_history;
    std::uint64_t m_hash = 0;
    std::uint64_t m_hashBeforeLastStone = 0;
    PerSide<int> m_stonesTaken;
    PerSide<int> m_passesRunning;
    int m_movesPlayed = 0;
    int m_resumptions = 0;
    Phase m_phase = Phase::Playing;
    bool m_followsPass = false;
    Marks m_marks;
    Side m_marker = Side::First; ///< Marking has turns of its own, so that play resumes in order.
};

PointSet setOf(const std::vector<Point> &points);
/// The move that makes a dead stone's chain alive, or a living one's dead.
Move switchAt(Point stone, const PointSet &dead);
Result resultOf(PerSide<double> count);
/// Such as "40" or "47.5".
std::string countText(double count);

} // namespace gameverse::go
