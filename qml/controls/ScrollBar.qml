// Shows that there is more to see, and can be dragged by the mouse. A finger flicks what it scrolls.
import QtQuick
import QtQuick.Templates as T
import GameVerse

T.ScrollBar {
    id: bar

    implicitWidth: Theme.zoomed(12)
    padding: 3
    minimumSize: 0.08
    visible: size < 0.999
    hoverEnabled: true
    interactive: !Touch.byFinger
    Accessible.ignored: true

    contentItem: Rectangle {
        radius: width / 2
        color: bar.interactive && (bar.hovered || bar.pressed) ? Theme.muted : Theme.edge
    }
}
