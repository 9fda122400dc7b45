// The referee of a game of draughts: the board, with as much of its past as the draw rules need.
#pragma once

#include "core/BoardGame.h"
#include "games/draughts/DrawCounts.h"
#include "games/draughts/Move.h"

namespace gameverse::draughts {

class Draughts {
public:
    using Move = draughts::Move;

    explicit Draughts(const Rules &rules) : Draughts(rules, Board::start(rules)) {}
    /// No draw rule applies until more than `givenMoves` have been played.
    Draughts(const Rules &rules, const Board &board, int givenMoves = 0);

    Turn turn() const { return m_ending == Ending::None ? turnOf(m_board.mover) : Turn::None; }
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
    std::vector<Picks> otherRoutesOf(const Move &move) const;
    std::uint64_t perft(int depth) const;

    const Rules &rules() const { return *m_rules; }
    const Board &board() const { return m_board; }
    DrawCounts counts() const { return m_counts; }
    /// The earlier positions that could come up again, oldest first.
    const std::vector<Board> &past() const { return m_past; }

private:
    enum class Ending : std::uint8_t { None, NoMove, Repetition, LoneKing, OnlyKings };

    Ending endingNow(bool drawsApply) const;
    Message reasonForEnding() const;
    Message note() const;

    const Rules *m_rules;
    Board m_board;
    std::vector<Board> m_past;
    DrawCounts m_counts;
    PerSide<int> m_taken;
    int m_givenMoves;
    Ending m_ending;
};

Piece pieceOf(const Rules &rules, Side owner, bool isKing);

} // namespace gameverse::draughts
