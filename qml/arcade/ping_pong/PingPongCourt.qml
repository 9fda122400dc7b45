// The table that Ping Pong is played on, and its colours.
import QtQuick
import GameVerse

Rectangle {
    readonly property color tableGreen: "#1F8C84"
    readonly property color line: Theme.mix(color, Theme.text, 0.3)

    radius: Math.min(Theme.radius, height / 10)
    color: Theme.mix(Theme.surface, tableGreen, Theme.highContrast ? 0 : 0.14)
    border.color: Theme.edge
}
