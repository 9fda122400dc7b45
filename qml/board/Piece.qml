// A piece: its drawing if it has one, and otherwise its symbol. It has its owner's colour, unless
// the drawing's name begins with "white-" or "black-".
import QtQuick
import GameVerse

Item {
    id: piece

    property string art
    property string symbol
    property int owner: -1
    /// Away from its board, a black piece needs a light ground to be seen.
    property bool mounted
    readonly property bool isWhite: art.startsWith("white-")
    readonly property bool toned: isWhite || art.startsWith("black-")

    Rectangle {
        anchors.fill: parent
        anchors.margins: parent.width * 0.06
        visible: piece.mounted && piece.toned
        radius: width / 4
        color: Theme.darkSquare
    }

    Art {
        anchors.fill: parent
        anchors.margins: piece.mounted && piece.toned ? parent.width * 0.14 : 0
        visible: piece.art !== ""
        name: piece.art.replace(/^(white|black)-/, "")
        toned: piece.toned
        color: !piece.toned ? Theme.sideColor(piece.owner) : piece.isWhite ? Theme.whitePiece : Theme.blackPiece
        outline: Theme.boardInk
        detail: piece.isWhite ? Theme.boardInk : Theme.lightSquare
    }

    Label {
        anchors.centerIn: parent
        visible: piece.art === ""
        text: piece.art === "" ? piece.symbol : ""
        color: Theme.sideColor(piece.owner)
        font.pixelSize: Math.max(1, piece.height * 0.58)
        font.weight: Font.Bold
    }
}
