// The menu of a real-time game that is paused or over.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property ArcadeHost host
    required property bool over

    signal helpWanted

    component Choice: Button {
        width: Math.max(implicitWidth, Theme.scaled(190))
    }

    title: over ? host.resultHeadline : qsTr("Paused")
    spoken: over ? host.resultDetails : host.standing
    firstFocus: over ? again : resume
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: over ? App.navigator.go(Navigator.Setup) : host.resume()

    buttons: [
        Choice {
            id: resume
            visible: !dialog.over
            text: qsTr("Resume")
            primary: true
            onActivated: dialog.host.resume()
        },
        Choice {
            id: again
            text: dialog.host.practice ? qsTr("Practise Again") : dialog.over ? qsTr("Rematch") : qsTr("Restart Match")
            primary: dialog.over
            onActivated: dialog.host.restart()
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

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
    }

    SaveStatus {
        visible: dialog.over && !dialog.host.practice
        successor: again
    }
}
