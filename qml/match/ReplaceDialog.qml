// Asks before a new match takes the place of a kept one.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property string gameKey

    component Choice: Button {
        onActivated: dialog.close()
    }

    title: qsTr("You have a kept match")
    spoken: Words.paragraph([App.kept.summaries[gameKey] ?? "", qsTr("Replacing it discards it.")])
    firstFocus: resume

    buttons: [
        Choice {
            id: resume
            text: qsTr("Continue")
            primary: true
            onActivated: App.kept.resume(dialog.gameKey)
        },
        Choice {
            text: qsTr("Replace")
            onActivated: App.kept.replace()
        },
        Choice {
            text: qsTr("Cancel")
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
