// A team's playing piece, which bears its number.
import QtQuick
import GameVerse

Rectangle {
    id: token

    required property int team
    property bool active

    implicitWidth: Theme.scaled(28)
    implicitHeight: implicitWidth
    radius: width / 2
    color: active ? TriviaPalette.ivory : TriviaPalette.ink
    border.color: active ? TriviaPalette.ink : TriviaPalette.ivory
    border.width: Math.max(1, width / 12)

    Label {
        anchors.centerIn: parent
        text: (token.team + 1).toLocaleString(Qt.locale(), "f", 0)
        color: token.border.color
        font.pixelSize: Math.max(1, 0.58 * token.width)
        font.weight: Font.Bold
    }
}
