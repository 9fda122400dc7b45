// Asks where to write the history, and asks again before replacing a file.
import QtQuick
import GameVerse

PromptDialog {
    id: dialog

    /// The path that the player has been warned about.
    property string taken

    signal exported(string news)

    title: qsTr("Export as CSV")
    spoken: qsTr("Every match of this profile goes into one file for spreadsheets.")
    label: qsTr("File")
    text: App.csv.suggestedPath()
    submitText: text === taken ? qsTr("Replace") : qsTr("Export")
    preferredWidth: Theme.scaled(680)
    onSubmitted: path => App.csv.write(path, path === taken)

    Connections {
        target: App.csv

        function onAlreadyExists(): void {
            dialog.taken = dialog.text;
            dialog.refuse(qsTr("That file exists. Choose Replace, or type another name."));
        }

        function onRefused(reason: string): void {
            dialog.refuse(reason);
        }

        function onWritten(news: string): void {
            dialog.close();
            dialog.exported(news);
        }
    }
}
