// An annotator's label, shape or arrow, on a patch that sets it off from any piece.
import QtQuick
import GameVerse

Item {
    id: mark

    required property BoardLayout layout
    required property string shape
    required property string label
    required property point from
    required property point to
    readonly property real across: layout.xOf(from.x) - layout.xOf(to.x)
    readonly property real down: layout.yOf(from.y) - layout.yOf(to.y)

    x: layout.xOf(to.x)
    y: layout.yOf(to.y)
    z: 3
    width: layout.cellSize
    height: layout.cellSize
    rotation: shape === "arrow" ? Math.atan2(down, across) * 180 / Math.PI - 90 : 0

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: mark.height / 2
        width: Math.max(4, mark.width / 9)
        height: Math.hypot(mark.across, mark.down)
        color: Theme.text
        border.color: Theme.background
    }

    Rectangle {
        id: patch
        anchors.centerIn: parent
        width: Math.min(0.8 * mark.width, 1.8 * Theme.bodySize)
        height: width
        radius: width / 2
        color: Theme.background
    }

    Label {
        anchors.fill: patch
        text: mark.label.slice(0, 3)
        wrapMode: Text.NoWrap
        font.pixelSize: Math.max(1, patch.width * (text.length > 1 ? 1.1 / text.length : 0.75))
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    Art {
        anchors.fill: patch
        name: mark.shape === "label" ? "" : mark.shape === "arrow" ? "mark-triangle" : `mark-${mark.shape}`
        color: Theme.text
    }
}
