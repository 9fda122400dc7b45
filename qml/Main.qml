// The program's one window.
import QtQuick
import GameVerse

Window {
    id: window

    width: 1280
    height: 720
    minimumWidth: 960
    minimumHeight: 540
    visible: true
    color: Theme.background
    title: "GameVerse Arena"

    Shell {
        id: shell
        // The content item has no size until it is shown, and the first screen needs one at once.
        width: window.width
        height: window.height
    }

    // Orca names a screen when the focus enters it, but not the one that the window opens on.
    Timer {
        property bool given

        interval: 400
        running: window.active && !given
        onTriggered: {
            given = true;
            shell.greet();
        }
    }

    Shortcut {
        sequence: "F11"
        context: Qt.ApplicationShortcut
        autoRepeat: false
        onActivated: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen()
    }

    Connections {
        target: App.navigator

        function onQuitRequested(): void {
            window.close();
        }
    }
}
