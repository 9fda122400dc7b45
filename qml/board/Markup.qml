// An annotator's label, shape or arrow, on a patch that cannot be taken for a piece.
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
        color: Theme.accent
        border.color: Theme.accentText
    }

    Rectangle {
        id: patch
        // In a corner it leaves a chessman in view.
        x: mark.layout.lined || mark.shape === "arrow" ? (mark.width - width) / 2 : 0
        y: x
        width: mark.layout.lined ? 0.8 * mark.width : 0.4 * mark.width
        height: width
        radius: mark.shape === "arrow" ? width / 2 : width / 6
        color: Theme.accent
        border.color: Theme.accentText
    }

    Label {
        anchors.fill: patch
        text: mark.label.slice(0, 3)
        color: Theme.accentText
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
        color: Theme.accentText
    }
}
