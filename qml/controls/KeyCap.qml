// The name of a key, drawn as a key.
import QtQuick
import GameVerse

Rectangle {
    property alias text: name.text
    property bool lit

    implicitWidth: name.implicitWidth + 2.5 * Theme.gap
    implicitHeight: name.implicitHeight + Theme.gap
    radius: 6
    color: lit ? Theme.hovered : Theme.raised
    border.color: Theme.edge
    border.width: Theme.outline

    Label {
        id: name
        anchors.centerIn: parent
        font.pixelSize: Theme.scaled(13)
        font.weight: Font.DemiBold
    }
}
