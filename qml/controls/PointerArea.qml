// Takes clicks and taps, and says when to look lit: under the mouse, or while a finger is on it.
import QtQuick
import GameVerse

MouseArea {
    readonly property bool lit: Touch.byFinger ? pressed : containsMouse

    anchors.fill: parent
    hoverEnabled: true
}
