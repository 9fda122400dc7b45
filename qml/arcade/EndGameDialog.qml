// Asks before a real-time game is ended early, as it cannot be continued.
import QtQuick
import GameVerse

ConfirmDialog {
    required property ArcadeHost host

    title: qsTr("End this game?")
    spoken: host.solo ? qsTr("It cannot be continued later. Your score so far will count.") : qsTr("It cannot be continued later, and will not be recorded.")
    cancelText: qsTr("Keep Playing")
    confirmText: qsTr("End Game")
}
