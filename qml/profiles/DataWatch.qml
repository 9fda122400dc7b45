// Tells the player, on whatever screen, what happens to their data in the background.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Item {
    id: watch

    property bool savingHasFailed

    Toast {}

    DialogSlot {
        id: refusal
        design: Dialog {
            id: dialog

            title: qsTr("Your data cannot be used")
            spoken: Words.paragraph([App.dataFile.problem, qsTr("Nothing has been removed from it. You can play, but nothing will be saved.")])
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
        target: App.dataFile

        function onFailed(): void {
            App.sound.error();
            refusal.open();
        }
    }

    Connections {
        target: App.recorder

        function onNotSaved(): void {
            watch.savingHasFailed = true;
            App.sound.error();
            App.voice.say(App.recorder.status);
        }

        function onSaved(): void {
            if (watch.savingHasFailed && !App.recorder.failed)
                App.voice.say(App.recorder.status);
            watch.savingHasFailed = App.recorder.failed;
        }
    }
}
