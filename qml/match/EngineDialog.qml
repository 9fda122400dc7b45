// What went wrong with an installed engine, and the ways to go on with the match.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property BoardSession match

    title: qsTr("The engine failed")
    spoken: Words.paragraph([match.engineProblem, qsTr("The match is kept as it stands.")])
    firstFocus: again
    preferredWidth: Theme.scaled(456)

    buttons: [
        ChoiceButton {
            id: again
            closes: dialog
            text: qsTr("Try Again")
            primary: true
            onActivated: dialog.match.retryEngine()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Let Master Play")
            onActivated: dialog.match.replaceEngine()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Keep for Later")
            onActivated: dialog.match.keepForLater()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
