// The kinds of chess piece, and a move in sixteen bits.
#pragma once

#include "core/FixedList.h"
#include "core/MoveForm.h"
#include "games/chess/Squares.h"

namespace gameverse::chess {

enum class Kind : std::uint8_t { None, Pawn, Knight, Bishop, Rook, Queen, King };

template <class Value>
using PerKind = EnumArray<Kind, Value, 7>;

inline constexpr std::array allKinds{Kind::Pawn, Kind::Knight, Kind::Bishop,
                                     Kind::Rook, Kind::Queen,  Kind::King};
inline constexpr std::array promotionKinds{Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight};

/// As FEN has it: a capital for White. SAN uses the capitals for both sides.
constexpr char letterOf(Kind kind, Side side = white)
{
    return (side == white ? " PNBRQK" : " pnbrqk")[static_cast<std::size_t>(kind)];
}

/// The kind that a letter of either case stands for, or None.
constexpr Kind kindOfLetter(char letter)
{
    for (const Kind kind : allKinds) {
        if (letter == letterOf(kind, white) || letter == letterOf(kind, black))
            return kind;
    }
    return Kind::None;
}

/// Castling is the king's move of two squares. The default value is no move of any position.
class Move {
public:
    constexpr Move() = default;
    constexpr Move(Square from, Square to, Kind promotion = Kind::None)
        : m_bits(static_cast<std::uint16_t>(from | to << 6 | static_cast<int>(promotion) << 12))
    {}

    constexpr Square from() const { return m_bits & 63; }
    constexpr Square to() const { return m_bits >> 6 & 63; }
    constexpr Kind promotion() const { return static_cast<Kind>(m_bits >> 12); }
    constexpr bool promotes() const { return promotion() != Kind::None; }

    /// Such as e2e4 or e7e8q.
    std::string notation() const;

    bool operator==(const Move &) const = default;

private:
    std::uint16_t m_bits = 0;
};

/// What nine queens, two each of rooks, bishops and knights, and a king that may castle would have
/// on an open board. No position with more material is accepted.
inline constexpr std::size_t mostMoves = 9 * 27 + 2 * (14 + 13 + 8) + 8 + 2;
using MoveList = FixedList<Move, mostMoves>;

Picks picksOf(Move move);
const MoveForm &formOf(Move move);

} // namespace gameverse::chess
