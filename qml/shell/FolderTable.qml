// The folders and files that a FolderBrowser lists.
import QtQuick
import GameVerse

Table {
    id: table

    required property FolderBrowser browser

    objectName: "files"
    rows: browser.rows
    headers: [qsTr("Name"), qsTr("Size"), qsTr("Changed")]
    shares: [0.6, 0.15, 0.25]
    leastWidth: Theme.scaled(700)
    onActivated: browser.activate(list.currentIndex)

    Connections {
        target: table.browser

        function onEntered(): void {
            table.list.currentIndex = 0;
            Voice.sayOnce(table.browser.path);
        }
    }
}
