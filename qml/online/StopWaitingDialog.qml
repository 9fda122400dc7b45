// Asks before a player walks away from a referee that cannot be reached.
import QtQuick
import GameVerse

ConfirmDialog {
    title: qsTr("Stop waiting?")
    spoken: qsTr("The referee cannot be reached. If your match is going on there, you will lose it by staying away.")
    cancelText: qsTr("Keep Waiting")
    confirmText: qsTr("Stop Waiting")
}
