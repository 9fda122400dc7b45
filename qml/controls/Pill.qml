// The rounded background that buttons, options and fields share.
import QtQuick
import GameVerse

Rectangle {
    property bool filled
    property bool lit

    radius: Math.min(height, Theme.controlHeight) / 2
    color: filled ? (lit ? Theme.accentLit : Theme.accent)
                  : (lit ? Theme.hovered : Theme.surface)
    border.color: filled ? color : Theme.edge

    Behavior on color {
        ColorAnimation {
            duration: Theme.quick
        }
    }
}
