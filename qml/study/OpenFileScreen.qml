// Chooses a PGN, PDN or SGF file.
import QtQuick
import GameVerse

FileChooserPage {
    required property FileChooser model

    folder: model
    title: qsTr("Open a game file")
    subtitle: qsTr("PGN, PDN or SGF")
    listLabel: qsTr("Folders and game files")
}
