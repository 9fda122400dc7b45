// What went wrong with an installed engine, or that it is slow, and the ways to go on with the match.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property BoardSession match
    required property bool hasFailed

    title: hasFailed ? qsTr("The engine failed") : qsTr("Waiting for the engine")
    spoken: Words.paragraph([news.text, output.summary])
    firstFocus: again
    preferredWidth: Theme.scaled(680)

    buttons: [
        ChoiceButton {
            id: again
            closes: dialog
            text: dialog.hasFailed ? qsTr("Try Again") : qsTr("Keep Waiting")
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
        id: news
        Layout.fillWidth: true
        text: dialog.hasFailed ? Words.paragraph([dialog.match.engineProblem, qsTr("The match is kept as it stands.")]) : qsTr("It has not answered yet.")
        color: Theme.muted
    }

    EngineOutput {
        id: output
        // Taken once, so that the lines do not shift under a reader.
        lines: dialog.match.engineOutput()
    }
}
