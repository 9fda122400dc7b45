// What has been announced, the newest first.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Dialog {
    id: dialog

    /// Taken once, so that the list does not shift under a reader.
    property var lines: []

    title: qsTr("Announcements")
    spoken: lines.length > 0 ? qsTr("Down reads them, the newest first.") : empty.text
    firstFocus: done
    Component.onCompleted: lines = Array.from(Voice.history)

    buttons: Button {
        id: done
        text: qsTr("Close")
        primary: true
        onActivated: dialog.close()
    }

    Label {
        id: empty
        visible: dialog.lines.length === 0
        text: qsTr("Nothing has been announced yet.")
        color: Theme.muted
    }

    Repeater {
        model: dialog.lines

        Paragraph {
            required property string modelData
            text: modelData
        }
    }
}
