// The keys that ask about a board or turn it round, in a match and in a replay.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

QtObject {
    id: keys

    required property BoardReader reader
    required property BoardModel board
    readonly property list<KeyHint> hints: [
        KeyHint { keys: "F6"; action: qsTr("Where are my pieces?") },
        KeyHint { keys: qsTr("Shift+F6"); action: qsTr("Where are the other side's?") },
        KeyHint { keys: "F7"; action: qsTr("Read this row") },
        KeyHint { keys: "F8"; action: qsTr("What attacks this square?"); applies: keys.reader.knowsAttackers },
        KeyHint { keys: "F9"; action: qsTr("Flip the board"); applies: keys.board.flippable }
    ]

    function handle(event: var): bool {
        if (event.key === Qt.Key_F6)
            event.modifiers & Qt.ShiftModifier ? reader.readOtherPieces() : reader.readOwnPieces();
        else if (event.key === Qt.Key_F7)
            reader.readRow();
        else if (event.key === Qt.Key_F8 && reader.knowsAttackers)
            reader.readAttackers();
        else if (event.key === Qt.Key_F9)
            reader.flip();
        else
            return false;
        return true;
    }
}
