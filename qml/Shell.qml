// All that the window holds. A screen is loaded when it opens, and lives while it is on the stack.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: shell

    color: Theme.background

    Voice {}

    Repeater {
        id: screens
        model: App.navigator.stack

        Loader {
            id: screen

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
