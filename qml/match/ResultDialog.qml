// How a round or a match ended, and where to go from there.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property BoardSession match
    readonly property bool seriesGoesOn: match.phase === BoardSession.RoundOver
    readonly property bool inTournament: match.inTournament

    title: match.resultHeadline
    spoken: Words.paragraph([Words.paragraph(match.resultDetails), seriesGoesOn ? "" : match.recorder.ratingNews])
    firstFocus: onwards
    celebrates: match.won
    preferredWidth: Theme.scaled(456)

    buttons: [
        ChoiceButton {
            id: onwards
            closes: dialog
            text: dialog.seriesGoesOn ? qsTr("Next Round") : dialog.inTournament ? qsTr("Back to Tournament") : qsTr("Rematch")
            primary: true
            onActivated: dialog.seriesGoesOn ? dialog.match.startNextRound() : dialog.inTournament ? dialog.match.leaveForLibrary() : dialog.match.restart()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("View Final Board")
        },
        ChoiceButton {
            closes: dialog
            visible: !dialog.seriesGoesOn
            text: qsTr("Replay")
            onActivated: dialog.match.replay()
        },
        ChoiceButton {
            closes: dialog
            visible: dialog.seriesGoesOn && !dialog.match.binding
            text: qsTr("New Match")
            onActivated: dialog.match.askToRestart()
        },
        ChoiceButton {
            closes: dialog
            visible: !dialog.seriesGoesOn && !dialog.inTournament
            text: qsTr("New Setup")
            onActivated: dialog.match.leaveForSetup()
        },
        ChoiceButton {
            closes: dialog
            visible: !dialog.inTournament
            text: qsTr("Return to Library")
            onActivated: dialog.match.leaveForLibrary()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: Words.joined(dialog.match.resultDetails, "\n")
        lineHeight: 1.25
    }

    SaveStatus {
        visible: !dialog.seriesGoesOn && !dialog.match.fromFile
        recorder: dialog.match.recorder
        successor: onwards
    }

    Label {
        Layout.fillWidth: true
        visible: dialog.match.fromFile
        text: qsTr("A game from a file is not recorded in the history.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
