// Asks before something is lost. The safe answer has the focus.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property string confirmText
    property string cancelText: qsTr("Cancel")

    signal confirmed

    firstFocus: cancel
    preferredWidth: Theme.scaled(500)

    buttons: [
        Button {
            id: cancel
            text: dialog.cancelText
            primary: true
            onActivated: dialog.close()
        },
        Button {
            text: dialog.confirmText
            onActivated: {
                dialog.close();
                dialog.confirmed();
            }
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
