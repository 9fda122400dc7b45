// A part that the first frame does not wait for.
import QtQuick
import GameVerse

Part {
    id: part

    signal due

    // With the monitor off there may be no frame at all.
    readonly property Timer patience: Timer {
        interval: 300
        running: true
        onTriggered: part.due()
    }

    readonly property Connections frames: Connections {
        target: part.patience.running ? part.Window.window : null

        function onFrameSwapped(): void {
            part.patience.interval = 0;
        }
    }
}
