// Says that the match in progress could not be saved, with a way to try again.
import QtQuick
import GameVerse

Notice {
    /// Takes the focus from the button that is about to vanish.
    required property Item successor

    text: App.dataFile.ready ? App.kept.problem : ""
    actionText: qsTr("Retry")
    onActivated: {
        successor.forceActiveFocus();
        App.kept.retry();
    }
}
