// What a player waits for, in the middle of the screen, over any call that comes meanwhile.
import QtQuick
import GameVerse

Item {
    id: waiting

    default property alias content: pane.content
    required property Calls calls
    /// Takes the focus from the call when that is answered.
    required property Item successor
    property alias call: card
    readonly property real room: card.stands ? card.y - Theme.gap : height

    anchors.fill: parent

    // It moves up only where the call would otherwise cover it.
    ScrollPane {
        id: pane
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.floor(Math.min((waiting.height - height) / 2, waiting.room - height))
        width: Math.min(waiting.width, Theme.scaled(900))
        height: Math.min(waiting.room, implicitHeight)
    }

    CallCard {
        id: card
        anchors.bottom: parent.bottom
        width: waiting.width
        calls: waiting.calls
        successor: waiting.successor
    }
}
