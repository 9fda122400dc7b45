// Chooses a file, from a folder's list or by its typed path.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property FileChooser folder
    required property string listLabel

    function typePath(): void {
        path.forceActiveFocus();
        path.selectAll();
    }

    screen: folder
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true; control: table.list },
        KeyHint { name: "enter"; text: qsTr("Open"); featured: true; control: table.list },
        Action { name: "backspace"; text: qsTr("Up one folder"); featured: true; onTriggered: page.folder.go("..") },
        Action { name: "typePath"; text: qsTr("Type a path"); featured: true; onTriggered: page.typePath() }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        TextField {
            id: path
            objectName: "path"
            Layout.fillWidth: true
            label: qsTr("Folder or file")
            text: page.folder.browser.path
            onAccepted: page.folder.go(text)

            // A field passes on a Backspace that has nothing to erase.
            KeyHandler {
                target: path

                Action { name: "backspace"; text: qsTr("Erase a letter"); enabled: path.cursorPosition === 0 && path.selectedText === "" }
            }
        }

        FolderTable {
            id: table
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: page.listLabel
            browser: page.folder.browser
            list.focus: true
        }

        RowLayout {
            Layout.bottomMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Label {
                objectName: "status"
                Layout.fillWidth: true
                text: page.folder.status
                color: page.folder.reading ? Theme.muted : Theme.warning
                font.pixelSize: Theme.smallSize
            }

            Button {
                text: qsTr("Open")
                primary: true
                onActivated: path.text === page.folder.browser.path ? table.activated() : page.folder.go(path.text)
            }
        }
    }

    Connections {
        target: page.folder.browser

        function onEntered(): void {
            path.text = Qt.binding(() => page.folder.browser.path);
            page.offerFocus(table.list);
        }
    }
}
