// Dims the window behind a dialog, but for a hole.
import QtQuick
import GameVerse

Item {
    id: scrim

    property rect hole
    // What is left in view is enough of a contrast, and the players and the score stay legible.
    readonly property color color: hole.width > 0 ? Qt.rgba(Theme.background.r, Theme.background.g, Theme.background.b, 0.55) : Theme.scrim

    LayoutMirroring.enabled: false

    Rectangle {
        width: scrim.width
        height: scrim.hole.top
        color: scrim.color
    }

    Rectangle {
        y: scrim.hole.top
        width: scrim.hole.left
        height: scrim.hole.height
        color: scrim.color
    }

    Rectangle {
        x: scrim.hole.right
        y: scrim.hole.top
        width: scrim.width - x
        height: scrim.hole.height
        color: scrim.color
    }

    Rectangle {
        y: scrim.hole.bottom
        width: scrim.width
        height: scrim.height - y
        color: scrim.color
    }
}
