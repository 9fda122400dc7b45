// A button beside the board. So many of them share a row of the flow that holds them.
import QtQuick
import GameVerse

Button {
    id: tool

    property int perRow: 2
    readonly property Flow flow: parent as Flow
    readonly property int share: flow ? Math.floor((flow.width + flow.spacing) / perRow) - flow.spacing : 0

    width: share < 0.75 * natural.advanceWidth + 2 * horizontalPadding ? natural.advanceWidth + 2 * Theme.gap : share
    squeezes: true
    horizontalPadding: Theme.gap / 2

    TextMetrics {
        id: natural
        text: tool.text
        font.family: Theme.fontFamily
        font.pixelSize: Theme.bodySize
        font.weight: Font.DemiBold
    }
}
