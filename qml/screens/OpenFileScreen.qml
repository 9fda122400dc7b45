// Chooses a PGN, PDN or SGF file.
import QtQuick
import GameVerse

FileChooserPage {
    id: page

    title: qsTr("Open a game file")
    subtitle: qsTr("PGN, PDN or SGF")
    folder: App.folder
    listLabel: qsTr("Folders and game files")
    reading: App.gameFile.reading ? App.gameFile.name : ""

    Connections {
        target: App.gameFile

        function onUnreadable(reason: string): void {
            page.refuse(reason);
        }
    }
}
