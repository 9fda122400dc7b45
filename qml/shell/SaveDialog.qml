// Asks where to write a file, and asks again before touching one that exists.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property SaveModel saver
    property alias text: field.text
    property string saveText: qsTr("Save")
    property string takenWarning: qsTr("That file exists. Choose Replace, or type another name.")
    property string problem
    /// The player has been told that the file which is named exists.
    property bool warned
    readonly property bool offersToAdd: warned && saver.canAdd
    /// The file is being written, and it is too late to cancel.
    property bool waiting
    /// The last name that was not a folder's, to put back once a typed folder has been entered.
    property string fileName

    signal saved(string news)

    function submit(adds: bool): void {
        if (waiting)
            return;
        waiting = true;
        adds ? saver.add(text) : saver.write(text, warned);
    }

    function refuse(reason: string): void {
        waiting = false;
        problem = reason;
        field.forceActiveFocus();
        Sounds.error();
        Voice.say(reason);
    }

    function forgetWarning(): void {
        warned = false;
        problem = "";
    }

    firstFocus: field
    preferredWidth: Theme.scaled(800)
    closesOnEscape: !waiting
    onOpened: {
        field.selectAll();
        Voice.sayOnce(place.text);
    }
    Component.onCompleted: {
        fileName = saver.browse();
        text = fileName;
    }

    buttons: [
        Button {
            text: dialog.offersToAdd ? qsTr("Add") : dialog.warned ? qsTr("Replace") : dialog.saveText
            primary: true
            onActivated: dialog.submit(dialog.offersToAdd)
        },
        Button {
            visible: dialog.offersToAdd
            text: qsTr("Replace")
            onActivated: dialog.submit(false)
        },
        Button {
            text: qsTr("Cancel")
            available: !dialog.waiting
            onActivated: dialog.close()
        }
    ]

    TextField {
        id: field
        Layout.fillWidth: true
        label: qsTr("File")
        placeholderText: label
        refused: dialog.problem !== ""
        onTextChanged: dialog.forgetWarning()
        onActiveFocusChanged: dialog.fileName = text
        onAccepted: dialog.submit(dialog.offersToAdd)
    }

    Label {
        objectName: "note"
        Layout.fillWidth: true
        Layout.minimumHeight: 2.6 * font.pixelSize
        verticalAlignment: Text.AlignVCenter
        text: dialog.problem || dialog.spoken
        color: dialog.problem === "" ? Theme.muted : Theme.warning
    }

    Label {
        id: place
        objectName: "folder"
        Layout.fillWidth: true
        text: qsTr("In the folder %1").arg(dialog.saver.browser.path)
        font.weight: Font.DemiBold
    }

    FolderTable {
        id: table
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(Theme.scaled(130), Math.min(Theme.scaled(300), (dialog.parent?.height ?? 0) - Theme.scaled(372)))
        border.color: Theme.edge
        border.width: 1
        label: qsTr("Folders and files")
        browser: dialog.saver.browser
        rowPadding: 6
        // A click names the file, for the button to save into. The arrows pass over files on their way to a folder.
        list.onPointedAt: dialog.text = browser.fileNameAt(list.currentIndex) || dialog.text

        KeyHandler {
            target: table

            Action { name: "backspace"; text: qsTr("Up one folder"); onTriggered: table.browser.go("..") }
        }
    }

    Connections {
        target: dialog.saver.browser

        function onEntered(): void {
            dialog.forgetWarning();
            if (!dialog.waiting)
                return;
            // The field named that folder.
            dialog.waiting = false;
            dialog.text = dialog.fileName;
            field.selectAll();
        }

        function onFileChosen(path: string): void {
            dialog.text = table.browser.fileNameAt(table.list.currentIndex);
            dialog.warned = false;
            dialog.submit(false);
        }
    }

    Connections {
        target: dialog.saver

        function onAlreadyExists(): void {
            dialog.warned = true;
            dialog.refuse(dialog.takenWarning);
        }

        function onRefused(reason: string): void {
            dialog.refuse(reason);
        }

        function onWritten(news: string): void {
            dialog.close();
            dialog.saved(news);
        }
    }
}
