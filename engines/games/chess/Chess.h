// Chess as a board game: the referee, who knows the game's past and the rules that draw it.
#pragma once

#include "core/BoardGame.h"
#include "games/chess/Fen.h"
#include "games/chess/Generator.h"
#include "games/chess/Reading.h"
#include "games/chess/Words.h"

#include <span>

namespace gameverse::chess {

class Chess {
public:
    using Move = chess::Move;

    Chess();
    /// No automatic draw applies until more than `givenMoves` moves have been played.
    explicit Chess(const Diagram &start, int givenMoves = 0);

    int moveNumber() const { return m_diagram.moveNumber; }
    const Board &board() const { return m_diagram.board; }
    /// The hashes of the earlier positions that could come up again, oldest first.
    std::span<const std::uint64_t> past() const { return m_past; }

    Turn turn() const { return m_end == End::None ? turnOf(board().mover()) : Turn::None; }
    MoveList legalMoves() const { return m_end == End::None ? legalMovesOf(board()) : MoveList(); }
    void play(Move move);
    Result result() const;
    Outcome outcome() const;
    BoardView view() const;

    static std::string notationOf(Move move) { return move.notation(); }
    MoveWords wordsFor(Move move) const { return wordsOf(board(), move); }
    std::variant<Move, Refusal> read(std::string_view text) const
    {
        return readMove(board(), text);
    }
    std::string fen() const { return fenOf(m_diagram); }

    std::optional<Message> refusal(const Picks &picks) const;
    std::vector<Message> effectsOf(Move move) const { return remarksOn(board(), move); }
    std::vector<Cell> capturesOf(Move move) const;
    std::vector<Cell> attackersOf(Cell cell) const;
    bool canStillWin(Side side) const { return board().hasMatingMaterial(side); }
    std::uint64_t perft(int depth) const { return countSequences(board(), depth); }

private:
    enum class End : std::uint8_t { None, Mate, Stalemate, Material, FiftyMoves, Repetition };

    End judge(bool drawsApply) const;

    Diagram m_diagram;
    std::vector<std::uint64_t> m_past;
    PerSide<int> m_taken;
    int m_givenMovesLeft;
    End m_end;
};

} // namespace gameverse::chess
