// Whether the finished match is in the history. If not, why not, and a way to try again.
import QtQuick
import QtQuick.Layouts
import GameVerse

ColumnLayout {
    id: status

    /// Takes the focus from the button that is about to vanish.
    required property Item successor

    Label {
        Layout.fillWidth: true
        visible: !App.recorder.failed
        text: App.recorder.status
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Notice {
        text: App.recorder.failed ? App.recorder.status : ""
        actionText: App.recorder.retryText
        onActivated: {
            status.successor.forceActiveFocus();
            App.recorder.retry();
        }
    }
}
