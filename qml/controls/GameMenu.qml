// The menu of a game against the clock, when it is paused or over.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Dialog {
    id: dialog

    required property bool over
    property bool practice

    signal resumed
    signal restarted
    signal helpWanted

    component Choice: Button {
        width: Math.max(implicitWidth, Theme.scaled(190))
    }

    firstFocus: over ? again : resume
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: over ? App.navigator.go(Navigator.Setup) : resumed()

    buttons: [
        Choice {
            id: resume
            visible: !dialog.over
            text: qsTr("Resume")
            primary: true
            onActivated: dialog.resumed()
        },
        Choice {
            id: again
            text: dialog.practice ? qsTr("Practise Again") : dialog.over ? qsTr("Rematch") : qsTr("Restart Match")
            primary: dialog.over
            onActivated: dialog.restarted()
        },
        Choice {
            text: qsTr("New Setup")
            onActivated: App.navigator.go(Navigator.Setup)
        },
        Choice {
            text: qsTr("Return to Library")
            onActivated: App.navigator.go(Navigator.Library)
        },
        Choice {
            visible: !dialog.over
            text: qsTr("Rules")
            onActivated: dialog.helpWanted()
        }
    ]
}
