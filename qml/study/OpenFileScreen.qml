// Chooses a PGN, PDN or SGF file.
import QtQuick
import GameVerse

FileChooserPage {
    id: page

    required property FileChooser model

    folder: model
    title: qsTr("Open a game file")
    subtitle: qsTr("PGN, PDN or SGF")
    listLabel: qsTr("Folders and game files")

    tools: Button {
        text: qsTr("Paste")
        Accessible.description: qsTr("Opens the game or the position that is on the clipboard.")
        onActivated: page.model.routes.pasteGame()
    }
}
