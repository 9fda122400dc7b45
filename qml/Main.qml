// The program's one window.
import QtQuick
import GameVerse

Window {
    id: window

    readonly property WindowModel remembered: App.window
    property bool hasAppeared

    function appear(): void {
        if (hasAppeared)
            return;
        hasAppeared = true;
        width = Math.max(minimumWidth, Math.min(remembered.width.value, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(remembered.height.value, Screen.desktopAvailableHeight));
        remembered.maximized.on ? showMaximized() : showNormal();
    }

    function rememberSize(): void {
        if (visibility === Window.Windowed) {
            remembered.width.value = width;
            remembered.height.value = height;
        }
        if (visibility === Window.Windowed || visibility === Window.Maximized)
            remembered.maximized.on = visibility === Window.Maximized;
    }

    width: 1280
    height: 720
    minimumWidth: 960
    minimumHeight: 540
    color: Theme.background
    title: "GameVerse Arena"
    onClosing: rememberSize()
    onWidthChanged: resizing.restart()
    onHeightChanged: resizing.restart()

    Timer {
        id: resizing
        interval: 500
        onTriggered: window.rememberSize()
    }

    Shell {
        id: shell
        // The content item has no size until it is shown, and the first screen needs one at once.
        width: window.width
        height: window.height
    }

    // The window waits a moment for its stored size and theme, but not for a very large file.
    Timer {
        interval: 150
        running: true
        onTriggered: window.appear()
    }

    Connections {
        target: App.dataFile

        function onChanged(): void {
            window.appear();
        }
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
        onActivated: {
            window.rememberSize();
            if (window.visibility !== Window.FullScreen)
                window.showFullScreen();
            else
                window.remembered.maximized.on ? window.showMaximized() : window.showNormal();
        }
    }

    Connections {
        target: App.navigator

        function onQuitRequested(): void {
            window.close();
        }
    }
}
