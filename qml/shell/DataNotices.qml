// What may have to be said about the player's data, on whatever screen.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Item {
    id: notices

    required property DataWatch watch
    required property ToastQueue toasts

    // The data file may have been refused before this was made.
    Component.onCompleted: {
        if (watch.refused)
            refusal.open();
    }

    Toast {
        queue: notices.toasts
    }

    UpgradeBanner {
        dataFile: notices.watch.dataFile
    }

    DialogSlot {
        id: quitting
        design: ConfirmDialog {
            title: qsTr("Quit without saving?")
            spoken: Words.paragraph([notices.watch.unsaved(), qsTr("The main menu offers Retry.")])
            confirmText: qsTr("Quit Anyway")
            onConfirmed: notices.watch.quitAnyway()
        }
    }

    DialogSlot {
        id: refusal
        design: Dialog {
            id: dialog

            title: qsTr("Your data cannot be used")
            spoken: Words.paragraph([notices.watch.dataFile.problem, qsTr("Nothing has been removed from it. You can play, but nothing will be saved.")])
            firstFocus: onwards

            buttons: Button {
                id: onwards
                text: qsTr("Play Without Saving")
                primary: true
                onActivated: dialog.close()
            }

            Label {
                Layout.fillWidth: true
                text: dialog.spoken
            }
        }
    }

    Connections {
        target: notices.watch

        function onQuitQuestionDue(): void {
            quitting.open();
        }

        function onRefusalDue(): void {
            refusal.open();
        }
    }
}
