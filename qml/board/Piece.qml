// A piece: its drawing if it has one, and otherwise its symbol. It has its owner's colour, unless
// the drawing's name begins with a colour, as "white-king" does.
import QtQuick
import GameVerse

Item {
    id: piece

    property string art
    property string symbol
    property int owner: -1
    /// Away from its board, a black piece needs a light ground to be seen.
    property bool mounted
    readonly property string tone: art.match(/^(white|black|yellow|red)-/)?.[1] ?? ""
    readonly property bool toned: tone !== ""
    readonly property bool isDisc: tone === "yellow" || tone === "red"

    Rectangle {
        anchors.fill: parent
        anchors.margins: parent.width * 0.06
        visible: piece.mounted && piece.toned
        radius: width / 4
        color: piece.isDisc ? Theme.frame : Theme.boards.darkSquare
    }

    Art {
        anchors.fill: parent
        anchors.margins: piece.mounted && piece.toned ? parent.width * 0.14 : 0
        visible: piece.art !== ""
        name: piece.art.replace(/^(white|black|yellow|red)-/, "")
        toned: piece.toned
        color: ({ white: Theme.whitePiece, black: Theme.blackPiece, yellow: Theme.yellowDisc, red: Theme.redDisc })[piece.tone] ?? Theme.sideColor(piece.owner)
        outline: Theme.boardInk
        detail: piece.tone === "black" ? Theme.whitePiece : Theme.boardInk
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
