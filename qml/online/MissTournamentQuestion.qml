// Asks before a player leaves the server in the middle of a tournament.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

ScreenDialog {
    id: question

    signal confirmed

    name: "missTournament"
    design: ConfirmDialog {
        title: qsTr("Leave during your tournament?")
        spoken: qsTr("You are called to your games only while you are connected. If you miss one, you are withdrawn.")
        cancelText: qsTr("Stay")
        confirmText: qsTr("Leave")
        onConfirmed: question.confirmed()
    }
}
