// Where each cell of a board lies, at the largest whole-pixel size that fits the room.
import QtQuick
import GameVerse

QtObject {
    required property BoardModel board
    required property real roomWidth
    required property real roomHeight
    property real largestPitch: 1000

    readonly property int columns: Math.max(1, board?.columns ?? 1)
    readonly property int rows: Math.max(1, board?.rows ?? 1)
    readonly property int groupSize: board?.groupSize || Math.max(columns, rows)
    readonly property bool upright: board?.upright ?? false
    readonly property bool chequered: board?.chequered ?? false
    readonly property bool numbered: board?.numbered ?? false
    readonly property bool lined: board?.lined ?? false
    readonly property bool flipped: board?.flipped ?? false
    /// The board is one sheet, with no gaps between its cells.
    readonly property bool seamless: chequered || lined
    /// Some boards have a rim, and groups have gaps between them, each a share of the pitch.
    readonly property real rimShare: upright ? 0.12 : lined ? 0.15 : numbered ? 0.2 : 0
    readonly property real groupGapShare: 0.2

    /// From one cell's corner to the next one's.
    readonly property int pitch: Math.max(1, Math.min(largestPitch, roomWidth / pitchesAcross(columns), roomHeight / pitchesAcross(rows)))
    readonly property int spacing: upright || seamless ? 0 : Math.max(1, Math.round(pitch * 0.08))
    readonly property int cellSize: pitch - spacing
    readonly property real cellRadius: upright || lined ? cellSize / 2 : chequered ? 0 : cellSize * 0.15
    readonly property int rim: pitch * rimShare
    readonly property int groupGap: pitch * groupGapShare
    readonly property int width: offsetOf(columns - 1) + cellSize + rim
    readonly property int height: offsetOf(rows - 1) + cellSize + rim

    function pitchesAcross(cells: int): real {
        return cells + (Math.ceil(cells / groupSize) - 1) * groupGapShare + 2 * rimShare;
    }

    function offsetOf(place: int): int {
        return rim + place * pitch + Math.floor(Math.max(0, place) / groupSize) * groupGap;
    }

    function xOf(column: int): int {
        return offsetOf(flipped ? columns - 1 - column : column);
    }

    function yOf(row: int): int {
        return offsetOf(flipped ? row : rows - 1 - row);
    }

    /// The inverse of offsetOf(). A gap belongs to the nearer cell.
    function placeAt(offset: real): int {
        const groupPitch = groupSize * pitch + groupGap;
        const along = offset - rim + spacing / 2;
        const group = Math.floor((along + groupGap / 2) / groupPitch);
        return group * groupSize + Math.max(0, Math.min(Math.floor((along - group * groupPitch) / pitch), groupSize - 1));
    }

    /// The column and row at a place, which may be off the board.
    function cellAt(place: point): point {
        const across = placeAt(place.x);
        const down = placeAt(place.y);
        return flipped ? Qt.point(columns - 1 - across, down) : Qt.point(across, rows - 1 - down);
    }
}
