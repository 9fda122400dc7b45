// Recent results in the direction of reading: a bar up for a win, down for a loss, and a dot for a draw.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: chart

    required property var results
    readonly property real pitch: Math.min(width / 20, Theme.zoomed(24))

    implicitHeight: Theme.zoomed(48)

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        anchors.left: parent.left
        width: 20 * chart.pitch
        height: 1
        color: Theme.edge
    }

    Repeater {
        model: chart.results.length

        Rectangle {
            required property int index
            readonly property int result: chart.results[index] ?? 0

            anchors.left: chart.left
            anchors.leftMargin: (index + 0.2) * chart.pitch
            y: result > 0 ? 0 : result < 0 ? chart.height - height : (chart.height - height) / 2
            width: 0.6 * chart.pitch
            height: result === 0 ? width : chart.height / 2 - 2
            radius: result === 0 ? width / 2 : 3
            color: result > 0 ? Theme.accent : result < 0 ? Theme.warning : Theme.muted
        }
    }
}
