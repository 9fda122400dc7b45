// All that the window holds. A screen is loaded when it opens, and lives while it is on the stack.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: shell

    readonly property Item focused: Window.activeFocusItem

    color: Theme.background
    onFocusedChanged: App.sound.focusMoved()

    Voice {}

    DataWatch {
        anchors.fill: parent
    }

    FocusScope {
        id: stage
        anchors.fill: parent
        focus: true

        Repeater {
            model: App.navigator.stack

            Loader {
                required property int index
                required property string name

                width: shell.width
                height: shell.height
                source: `screens/${name}Screen.qml`
                visible: index === App.navigator.stack.count - 1
                enabled: visible
                focus: visible
            }
        }
    }

    // A dialog that closes leaves the focus with the window. The screen remembers where it was.
    Connections {
        target: shell.Window.window

        function onActiveFocusItemChanged(): void {
            if (shell.Window.window.activeFocusItem === shell.Window.contentItem)
                stage.forceActiveFocus();
        }
    }
}
