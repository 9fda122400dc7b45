// The way into the large-board view, for the mouse and for touch.
import QtQuick
import GameVerse

SideTool {
    visible: !Settings.largeBoard.on
    text: qsTr("Enlarge")
    Accessible.description: qsTr("Gives the board the whole window.")
}
