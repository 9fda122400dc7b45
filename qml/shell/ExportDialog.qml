// Asks where to write a file for other programs.
import QtQuick
import GameVerse

SaveDialog {
    title: qsTr("Export as CSV")
    saveText: qsTr("Export")
    onSaved: news => Voice.say(news)
}
