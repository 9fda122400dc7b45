// Whether the finished match is in the history, and the new ratings. If not, why not, and a way to try again.
import QtQuick
import QtQuick.Layouts
import GameVerse

ColumnLayout {
    id: status

    required property MatchRecorder recorder
    /// Takes the focus from the button that is about to vanish.
    required property Item successor

    Label {
        objectName: "ratingNews"
        Layout.fillWidth: true
        visible: text !== ""
        text: status.recorder.ratingNews
        font.weight: Font.DemiBold
    }

    Label {
        Layout.fillWidth: true
        visible: !status.recorder.failed
        text: status.recorder.status
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }

    Notice {
        text: status.recorder.failed ? status.recorder.status : ""
        actionText: status.recorder.retryText
        onActivated: {
            status.successor.forceActiveFocus();
            status.recorder.retry();
        }
    }
}
