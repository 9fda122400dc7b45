// The ground of a board without gaps: light squares, in a rim where they are numbered, or wood with its lines.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: sheet

    required property BoardLayout layout
    readonly property int lineWidth: Math.max(1, Math.round(layout.pitch / 45))
    readonly property int firstLine: layout.rim + (layout.pitch - lineWidth) / 2
    readonly property int lineLength: (layout.columns - 1) * layout.pitch + lineWidth

    color: layout.lined ? Theme.boards.goban : layout.numbered ? Theme.boards.draughtsRim : Theme.boards.lightSquare
    radius: layout.rim

    Rectangle {
        anchors.fill: parent
        anchors.margins: sheet.layout.rim
        visible: sheet.layout.numbered
        color: Theme.boards.lightDraughtsSquare
    }

    Repeater {
        model: sheet.layout.lined ? 2 * sheet.layout.columns : 0

        Rectangle {
            required property int index
            readonly property bool across: index % 2 === 0
            readonly property int offset: Math.floor(index / 2) * sheet.layout.pitch

            x: sheet.firstLine + (across ? 0 : offset)
            y: sheet.firstLine + (across ? offset : 0)
            width: across ? sheet.lineLength : sheet.lineWidth
            height: across ? sheet.lineWidth : sheet.lineLength
            color: Theme.mix(Theme.boards.goban, Theme.boardInk, Theme.highContrast ? 1 : 0.75)
        }
    }
}
