// The menu of a game against the clock, when it is paused or over.
import QtQuick
import GameVerse

Dialog {
    id: dialog

    required property Session session
    /// Otherwise it is paused. It stays as it was while the menu closes.
    required property bool over
    property string restartText: over ? qsTr("Rematch") : qsTr("Restart Match")
    /// A further button, if the game has one to offer.
    property string extraText
    readonly property bool inTournament: session.inTournament

    signal extraChosen

    firstFocus: !over ? resume : inTournament ? leave : again
    preferredWidth: Theme.scaled(456)
    celebrates: over && session.won
    closesOnEscape: false
    onEscaped: over ? session.leaveForSetup() : session.resume()

    buttons: [
        ChoiceButton {
            id: resume
            visible: !dialog.over
            text: qsTr("Resume")
            primary: true
            onActivated: dialog.session.resume()
        },
        ChoiceButton {
            id: again
            visible: !dialog.inTournament && !dialog.session.binding
            text: dialog.restartText
            primary: dialog.over
            onActivated: dialog.session.askToRestart()
        },
        ChoiceButton {
            visible: text !== ""
            text: dialog.extraText
            onActivated: dialog.extraChosen()
        },
        ChoiceButton {
            visible: !dialog.inTournament
            text: qsTr("New Setup")
            onActivated: dialog.session.leaveForSetup()
        },
        ChoiceButton {
            id: leave
            text: dialog.inTournament ? qsTr("Back to Tournament") : qsTr("Return to Library")
            primary: dialog.over && dialog.inTournament
            onActivated: dialog.session.leaveForLibrary()
        },
        ChoiceButton {
            visible: !dialog.over
            text: qsTr("Rules")
            onActivated: dialog.session.openDialog("rules")
        }
    ]
}
