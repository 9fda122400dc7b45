// The menu of a game against the clock, when it is paused or over.
import QtQuick
import GameVerse

Dialog {
    id: dialog

    required property bool over
    property bool practice
    property bool solo
    /// A further button, if the game has one to offer.
    property string extraText

    signal resumed
    signal restarted
    signal leaveWanted(int screen)
    signal helpWanted
    signal extraChosen

    firstFocus: over ? again : resume
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: over ? leaveWanted(Navigator.Setup) : resumed()

    buttons: [
        ChoiceButton {
            id: resume
            visible: !dialog.over
            text: qsTr("Resume")
            primary: true
            onActivated: dialog.resumed()
        },
        ChoiceButton {
            id: again
            text: dialog.practice ? qsTr("Practise Again") : dialog.solo ? (dialog.over ? qsTr("Play Again") : qsTr("Restart Game"))
                : dialog.over ? qsTr("Rematch") : qsTr("Restart Match")
            primary: dialog.over
            onActivated: dialog.restarted()
        },
        ChoiceButton {
            visible: text !== ""
            text: dialog.extraText
            onActivated: dialog.extraChosen()
        },
        ChoiceButton {
            text: qsTr("New Setup")
            onActivated: dialog.leaveWanted(Navigator.Setup)
        },
        ChoiceButton {
            text: qsTr("Return to Library")
            onActivated: dialog.leaveWanted(Navigator.Library)
        },
        ChoiceButton {
            visible: !dialog.over
            text: qsTr("Rules")
            onActivated: dialog.helpWanted()
        }
    ]
}
