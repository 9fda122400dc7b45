// Asks where to write a file, and asks again before replacing one.
import QtQuick
import GameVerse

PromptDialog {
    id: dialog

    required property SaveModel saver
    property string saveText: qsTr("Save")
    property string takenWarning: qsTr("That file exists. Choose Replace, or type another name.")
    /// The path that the player has been warned about.
    property string taken

    signal saved(string news)

    label: qsTr("File")
    text: saver.suggestedPath()
    submitText: text === taken ? qsTr("Replace") : saveText
    preferredWidth: Theme.scaled(680)
    onSubmitted: path => saver.write(path, path === taken)

    Connections {
        target: dialog.saver

        function onAlreadyExists(): void {
            dialog.taken = dialog.text;
            dialog.refuse(dialog.takenWarning);
        }

        function onRefused(reason: string): void {
            dialog.refuse(reason);
        }

        function onWritten(news: string): void {
            dialog.close();
            dialog.saved(news);
        }
    }
}
