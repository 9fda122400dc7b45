// Asks where to write the history.
import QtQuick
import GameVerse

SaveDialog {
    title: qsTr("Export as CSV")
    spoken: qsTr("Every match of this profile goes into one file for spreadsheets.")
    saveText: qsTr("Export")
}
