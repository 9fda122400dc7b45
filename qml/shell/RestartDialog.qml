// Asks before a match, or a round of one, is thrown away for a new one.
import QtQuick
import GameVerse

ConfirmDialog {
    property bool roundOnly

    title: roundOnly ? qsTr("Restart this round?") : qsTr("Start again?")
    spoken: roundOnly ? qsTr("Its moves will be discarded.") : qsTr("This match will be discarded, and not recorded.")
    cancelText: qsTr("Keep Playing")
    confirmText: qsTr("Discard and Restart")
}
