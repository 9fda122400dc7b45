// The keys that work while a board has the focus.
import QtQuick
import GameVerse

KeyHandler {
    id: keys

    required property BoardInput input

    Action { name: "leftRight"; text: qsTr("Move the cursor"); onTriggered: step => keys.input.moveCursor(step, 0) }
    Action { name: "upDown"; text: qsTr("Move the cursor"); onTriggered: step => keys.input.moveCursor(0, -step) }
    Action { name: "ends"; text: qsTr("To the left or right edge"); onTriggered: step => keys.input.moveToEdge(step, 0) }
    Action { name: "rowEnds"; text: qsTr("To the left or right edge"); onTriggered: step => keys.input.moveToEdge(step, 0) }
    Action { name: "columnEnds"; text: qsTr("To the top or bottom edge"); onTriggered: step => keys.input.moveToEdge(0, -step) }
    Action { name: "enter"; text: qsTr("Press or choose"); onTriggered: keys.input.pickAtCursor() }
    Action { name: "space"; text: qsTr("Press or choose"); onTriggered: keys.input.pickAtCursor() }
}
