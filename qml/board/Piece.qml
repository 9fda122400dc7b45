// A piece in its owner's colour: its drawing if it has one, and otherwise its symbol.
import QtQuick
import GameVerse

Item {
    id: piece

    property string art
    property string symbol
    property int owner: -1

    Art {
        anchors.fill: parent
        visible: piece.art !== ""
        name: piece.art
        color: Theme.sideColor(piece.owner)
    }

    Label {
        anchors.centerIn: parent
        visible: piece.art === ""
        text: piece.symbol
        color: Theme.sideColor(piece.owner)
        font.pixelSize: Math.max(1, piece.height * 0.58)
        font.weight: Font.Bold
    }
}
