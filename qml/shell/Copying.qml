// The keys that copy a game or its position, and the dialog "copy", which offers both to the mouse.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

ScreenDialog {
    id: copying

    required property GameCopier copier
    /// The game has a file format.
    required property bool offered
    readonly property list<Action> actions: [
        Action { name: "copy"; text: qsTr("Copy the game"); enabled: copying.offered; onTriggered: copying.copier.copyGame() },
        Action { name: "copyPosition"; text: qsTr("Copy the position"); enabled: copying.offered; onTriggered: copying.copier.copyPosition() }
    ]

    signal copied(string news)

    name: "copy"
    design: Dialog {
        id: dialog

        title: qsTr("Copy for another program")
        firstFocus: game
        preferredWidth: Theme.scaled(456)

        buttons: [
            ChoiceButton {
                id: game
                closes: dialog
                text: qsTr("Whole Game")
                primary: true
                onActivated: copying.copier.copyGame()
            },
            ChoiceButton {
                closes: dialog
                text: qsTr("This Position")
                onActivated: copying.copier.copyPosition()
            },
            ChoiceButton {
                closes: dialog
                text: qsTr("Cancel")
            }
        ]
    }

    Connections {
        target: copying.copier

        function onCopied(news: string): void {
            copying.copied(news);
        }
    }
}
