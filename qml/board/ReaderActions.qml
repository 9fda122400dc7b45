// The keys that ask about a board or turn it round, in a match and in a replay.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

QtObject {
    id: questions

    required property BoardReader reader
    required property BoardModel board
    readonly property list<Action> actions: [
        Action { name: "ownPieces"; text: qsTr("Where are my pieces?"); onTriggered: questions.reader.readOwnPieces() },
        Action { name: "otherPieces"; text: qsTr("Where are the other side's?"); onTriggered: questions.reader.readOtherPieces() },
        Action { name: "readRow"; text: qsTr("Read this row"); onTriggered: questions.reader.readRow() },
        Action { name: "attackers"; text: qsTr("What attacks this square?"); enabled: questions.reader.knowsAttackers; onTriggered: questions.reader.readAttackers() },
        Action { name: "flip"; text: qsTr("Flip the board"); enabled: questions.board.flippable; onTriggered: questions.reader.flip() }
    ]
}
