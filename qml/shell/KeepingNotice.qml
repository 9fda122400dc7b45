// Says that the match in progress could not be saved, with a way to try again.
import QtQuick
import GameVerse

Notice {
    required property KeptMatches kept
    /// Takes the focus from the button that is about to vanish.
    required property Item successor

    text: kept.problem
    actionText: qsTr("Retry")
    onActivated: {
        successor.forceActiveFocus();
        kept.retry();
    }
}
