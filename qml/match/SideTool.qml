// A button beside the board. So many of them share a row of the flow that holds them.
import QtQuick
import GameVerse

Button {
    property int perRow: 2
    readonly property Flow flow: parent as Flow

    width: flow ? Math.max(implicitWidth, Math.floor((flow.width + flow.spacing) / perRow) - flow.spacing) : implicitWidth
    horizontalPadding: Theme.gap / 2
}
