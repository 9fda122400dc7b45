// The program's one window.
import QtQuick
import GameVerse

Window {
    id: window

    width: 1280
    height: 720
    minimumWidth: 960
    minimumHeight: 540
    color: Theme.background
    title: "GameVerse Arena"
    onClosing: close => close.accepted = App.mayQuit()
    Component.onCompleted: App.window.manage(window)

    Shell {
        // The content item has no size until it is shown, and the first screen needs one at once.
        width: window.width
        height: window.height
    }

    KeyHandler {
        target: window

        Action { name: "fullScreen"; onTriggered: App.window.toggleFullScreen() }
        Action { name: "selfVoicing"; onTriggered: Settings.selfVoicing.on = !Settings.selfVoicing.on }
    }
}
