// The keys that jump about a board, ask about it or change its view, in a match and in a replay.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

QtObject {
    id: keys

    required property BoardGuide guide
    readonly property BoardReader reader: guide.reader
    readonly property BoardJumps jumps: guide.jumps
    readonly property BoardModel board: guide.input.board
    readonly property list<Action> jumpActions: [
        Action { name: "cellName"; text: keys.howToJump(); onTriggered: (step, typed) => keys.jumps.type(typed) },
        KeyHint { name: "pieceLetter"; text: qsTr("Next piece of a kind: %1").arg(keys.jumps.pieceLetters); enabled: keys.jumps.pieceLetters !== "" },
        Action { name: "ownPiece"; text: qsTr("Previous or next piece of mine"); onTriggered: step => keys.jumps.toOwnPiece(step) },
        Action { name: "otherPiece"; text: qsTr("Previous or next piece of the other side's"); onTriggered: step => keys.jumps.toOtherPiece(step) },
        Action { name: "lastMove"; text: qsTr("Go to the last move"); onTriggered: keys.jumps.toLastMove() }
    ]
    readonly property list<Action> questionActions: [
        Action { name: "readMore"; text: qsTr("Read the legal moves"); onTriggered: keys.reader.readLegalMoves() },
        Action { name: "ownPieces"; text: qsTr("Where are my pieces?"); onTriggered: keys.reader.readOwnPieces() },
        Action { name: "otherPieces"; text: qsTr("Where are the other side's?"); onTriggered: keys.reader.readOtherPieces() },
        Action { name: "likePieces"; text: qsTr("Where are the pieces of this kind?"); enabled: keys.reader.knowsKinds; onTriggered: keys.reader.readLikePieces() },
        Action { name: "readRow"; text: qsTr("Read this row"); onTriggered: keys.reader.readRow() },
        Action { name: "readColumn"; text: qsTr("Read this column"); onTriggered: keys.reader.readColumn() },
        Action { name: "readDiagonals"; text: qsTr("Read these diagonals"); onTriggered: keys.reader.readDiagonals() },
        Action { name: "neighbours"; text: qsTr("What is next to this?"); onTriggered: keys.reader.readNeighbours() },
        Action { name: "attackers"; text: qsTr("What attacks this square?"); enabled: keys.reader.knowsAttackers; onTriggered: keys.reader.readAttackers() },
        Action { name: "chain"; text: qsTr("This chain's size and liberties"); enabled: keys.reader.knowsChains; onTriggered: keys.reader.readAttackers() },
        Action { name: "dangers"; text: keys.reader.knowsChains ? qsTr("My stones in atari, or those marked dead") : qsTr("Which of my pieces are in danger?"); enabled: keys.reader.knowsDangers; onTriggered: keys.reader.readDangers() },
        Action { name: "captures"; text: qsTr("Read the captures"); enabled: keys.reader.knowsDangers; onTriggered: keys.reader.readCaptures() }
    ]
    readonly property list<Action> viewActions: [
        Action { name: "flip"; text: qsTr("Flip the board"); enabled: keys.board.flippable; onTriggered: keys.reader.flip() },
        Action { name: "largeBoard"; text: qsTr("Large board on or off"); onTriggered: keys.toggleLargeBoard() }
    ]

    /// The control that had the focus may be gone.
    signal viewChanged

    function howToJump(): string {
        if (board.upright)
            return qsTr("Go to a column by its number");
        return qsTr("Go to a cell by its name, such as %1").arg(board.numbered ? "12" : "b2");
    }

    function toggleLargeBoard(): void {
        Settings.largeBoard.on = !Settings.largeBoard.on;
        viewChanged();
        Voice.sayOnce(Settings.largeBoard.on ? qsTr("Large board.") : qsTr("Normal view."));
    }
}
