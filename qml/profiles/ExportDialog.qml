// Asks where to write the history.
import QtQuick
import GameVerse

SaveDialog {
    signal exported(string news)

    title: qsTr("Export as CSV")
    spoken: qsTr("Every match of this profile goes into one file for spreadsheets.")
    saveText: qsTr("Export")
    saver: App.csv
    onSaved: news => exported(news)
}
