// What a player may know of a position. The window, speech and the console all show this.
#pragma once

#include "core/Cell.h"
#include "core/Message.h"
#include "core/Side.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gameverse {

struct Piece {
    char symbol = ' ';
    Side owner = Side::First;
    std::string_view art; ///< The drawing's name. Without one, the symbol is shown.

    bool operator==(const Piece &) const = default;
};

inline constexpr PerSide<Piece> crossAndRing{{'X', Side::First, "cross"},
                                             {'O', Side::Second, "ring"}};

struct CellView {
    Cell cell;
    Message name;
    std::optional<Piece> piece;
    std::optional<std::size_t> group; ///< An index into BoardView::groups.
    std::optional<Cell> cameFrom;     ///< Where the piece that has just arrived set out.
    bool hidden = false;              ///< Taken or not, the player is not told.
    bool fleeting = false;            ///< The piece shows for a moment, and is then hidden.
    bool vanishing = false;           ///< The next move removes the piece.
    bool blocked = false;
    bool lastMove = false;
    bool deciding = false;
    Message pieceName; ///< Such as "white knight". Without one, the symbol is said.
    std::optional<Side> territory;
    bool captured = false; ///< The last move took a piece from here.
    bool inCheck = false;
    bool dead = false; ///< The piece will not be counted.
    bool starPoint = false;
    bool markChanged = false; ///< It is dead or alive now, and was not when the mover last looked.
};

/// A square block of cells that is won or lost as a whole.
struct GroupView {
    Cell bottomLeft;
    Message name;
    std::optional<Piece> owner;
    bool closed = false;
    bool inPlay = false;
    bool deciding = false;
};

/// A number or letter that is chosen before its cell.
struct TrayToken {
    char symbol = ' ';
    bool available = true;
};

enum class BoardStyle : std::uint8_t {
    Tiles,
    Frame,   ///< Upright: pieces fall, so picking any cell picks its column.
    Squares, ///< Chequered, with a1 dark and the first side at the bottom.
    /// As Squares, but the only cells are the dark ones, and each shows its name. A row's label is
    /// the name of its leftmost square.
    DarkSquares,
    Lines, ///< Pieces stand where the lines cross.
};

struct BoardView {
    BoardStyle style = BoardStyle::Tiles;
    std::vector<std::string> columnLabels; ///< From the left.
    std::vector<std::string> rowLabels;    ///< From the bottom.
    std::vector<CellView> cells;           ///< In reading order. A shaped board leaves some out.
    int groupSize = 0;                     ///< Cells along a group's edge.
    std::vector<GroupView> groups;
    std::vector<TrayToken> tray;
    std::optional<char> preselectedToken;
    Message note;             ///< What the mover should know before moving, if anything.
    PerSide<Message> tallies; ///< A few words for each player's card, such as what they have taken.
    bool isBeingCounted = false; ///< Play has paused for the players to agree on the score.

    /// An empty board of those cells, given in reading order, named from a1.
    static BoardView of(const std::vector<Cell> &shape);

    int columns() const { return static_cast<int>(columnLabels.size()); }
    int rows() const { return static_cast<int>(rowLabels.size()); }

    bool isChequered() const
    {
        return style == BoardStyle::Squares || style == BoardStyle::DarkSquares;
    }
    bool canBeFlipped() const { return isChequered() || style == BoardStyle::Lines; }

    const CellView *find(Cell cell) const;
    /// Throws std::out_of_range for a cell that the board does not have.
    CellView &at(Cell cell);

    bool hidesPieces() const;
    /// Turns this into the view once the moment for fleeting pieces has passed.
    void hideFleetingPieces();
};

} // namespace gameverse
