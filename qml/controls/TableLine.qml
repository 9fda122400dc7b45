// The cells of one line of a table.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Row {
    id: line

    required property var cells
    /// Each column's share of the width.
    required property var shares
    property color color: Theme.text
    property int pixelSize: Theme.scaled(15)
    property int weight: Font.Normal

    leftPadding: 2 * Theme.gap

    Repeater {
        model: line.cells.length

        Label {
            required property int index

            width: Math.floor((line.width - line.leftPadding) * (line.shares[index] ?? 0))
            rightPadding: 1.5 * Theme.gap
            text: line.cells[index] ?? ""
            color: line.color
            font.pixelSize: line.pixelSize
            font.weight: index === 0 && line.cells.length > 1 ? Font.DemiBold : line.weight
        }
    }
}
