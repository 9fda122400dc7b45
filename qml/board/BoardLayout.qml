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
    /// An upright frame has a rim, and groups have gaps between them, each a share of the pitch.
    readonly property real rimShare: upright ? 0.12 : 0
    readonly property real groupGapShare: 0.2

    /// From one cell's corner to the next one's.
    readonly property int pitch: Math.max(1, Math.min(largestPitch, roomWidth / pitchesAcross(columns), roomHeight / pitchesAcross(rows)))
    readonly property int spacing: upright ? 0 : Math.max(1, Math.round(pitch * 0.08))
    readonly property int cellSize: pitch - spacing
    readonly property real cellRadius: upright ? cellSize / 2 : cellSize * 0.15
    readonly property int rim: pitch * rimShare
    readonly property int groupGap: pitch * groupGapShare
    readonly property int width: xOf(columns - 1) + cellSize + rim
    readonly property int height: yOf(0) + cellSize + rim

    function pitchesAcross(cells: int): real {
        return cells + (Math.ceil(cells / groupSize) - 1) * groupGapShare + 2 * rimShare;
    }

    function xOf(column: int): int {
        return rim + column * pitch + Math.floor(Math.max(0, column) / groupSize) * groupGap;
    }

    function yOf(row: int): int {
        return xOf(rows - 1 - row);
    }
}
