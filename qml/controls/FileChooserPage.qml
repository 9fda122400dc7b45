// Chooses a file, from a folder's list or by its typed path.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property FolderModel folder
    required property string listLabel
    /// The name of the file that is being read, if any.
    required property string reading
    property string problem

    function refuse(reason: string): void {
        problem = reason;
        App.sound.error();
        App.voice.say(reason);
    }

    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Choose"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Open"); featured: true },
        KeyHint { keys: qsTr("Backspace"); action: qsTr("Up one folder"); featured: true },
        KeyHint { keys: qsTr("Ctrl+L"); action: qsTr("Type a path"); featured: true }
    ]
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Backspace && !path.activeFocus) {
            folder.go("..");
        } else if (event.key === Qt.Key_L && event.modifiers & Qt.ControlModifier) {
            path.forceActiveFocus();
            path.selectAll();
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        TextField {
            id: path
            objectName: "path"
            Layout.fillWidth: true
            label: qsTr("Folder or file")
            text: page.folder.path
            onAccepted: page.folder.go(text)
        }

        Table {
            id: table
            objectName: "files"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: page.listLabel
            rows: page.folder.rows
            headers: [qsTr("Name"), qsTr("Size"), qsTr("Changed")]
            shares: [0.6, 0.15, 0.25]
            leastWidth: Theme.scaled(700)
            list.focus: true
            onActivated: page.folder.activate(list.currentIndex)
        }

        RowLayout {
            Layout.bottomMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Label {
                objectName: "status"
                Layout.fillWidth: true
                text: page.reading !== "" ? qsTr("Reading %1…").arg(page.reading) : page.problem
                color: page.reading !== "" ? Theme.muted : Theme.warning
                font.pixelSize: Theme.smallSize
            }

            Button {
                text: qsTr("Open")
                primary: true
                onActivated: path.text === page.folder.path ? page.folder.activate(table.list.currentIndex) : page.folder.go(path.text)
            }
        }
    }

    // Only a file that keeps the player waiting is worth a word.
    Timer {
        interval: 700
        running: page.reading !== ""
        onTriggered: App.voice.sayOnce(qsTr("Reading %1…").arg(page.reading))
    }

    Connections {
        target: page.folder

        function onListed(): void {
            page.problem = "";
            path.text = Qt.binding(() => page.folder.path);
            table.list.currentIndex = 0;
            table.list.forceActiveFocus();
            App.voice.sayOnce(page.folder.path);
        }

        function onFileChosen(): void {
            page.problem = "";
        }

        function onRefused(reason: string): void {
            page.refuse(reason);
        }
    }
}
