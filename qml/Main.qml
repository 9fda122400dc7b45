// The program's one window.
import QtQuick
import GameVerse

Window {
    id: window

    readonly property WindowModel remembered: App.window
    property bool hasAppeared
    property bool hasStoredSize
    /// The size that the program last gave the window. Any other is the player's doing.
    property size givenSize

    function isResized(): bool {
        return visibility !== Window.Windowed || width !== givenSize.width || height !== givenSize.height;
    }

    function appear(): void {
        if (hasStoredSize || (hasAppeared && isResized()))
            return;
        hasAppeared = true;
        hasStoredSize = App.dataFile.ready;
        width = Math.max(minimumWidth, Math.min(remembered.width.value, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(remembered.height.value, Screen.desktopAvailableHeight));
        givenSize = Qt.size(width, height);
        remembered.maximized.on ? showMaximized() : showNormal();
    }

    function rememberSize(): void {
        if (!hasStoredSize && !isResized())
            return;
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
    onClosing: close => {
        rememberSize();
        close.accepted = shell.mayQuit();
    }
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
        onQuitConfirmed: window.close()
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
