// The words along a scale. Each is centred on its place, unless it must make room for another.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: row

    /// Each has a `text` and a `centre`.
    required property var labels
    readonly property var placed: {
        const boxes = labels.map(label => ({ text: label.text, centre: label.centre, width: Math.ceil(metrics.advanceWidth(label.text)), font: metrics.font }));
        boxes.sort((one, other) => one.centre - other.centre);
        let edge = 0;
        for (const box of boxes) {
            box.x = Math.max(edge, box.centre - box.width / 2);
            edge = box.x + box.width + Theme.gap;
        }
        edge = width;
        for (const box of boxes.reverse()) {
            box.x = Math.min(box.x, edge - box.width);
            edge = box.x - Theme.gap;
        }
        return boxes;
    }

    implicitHeight: Math.ceil(metrics.height)

    FontMetrics {
        id: metrics
        font.family: Theme.fontFamily
        font.pixelSize: Theme.captionSize
    }

    Repeater {
        model: row.placed

        Label {
            required property var modelData

            x: modelData.x
            anchors.verticalCenter: row.verticalCenter
            text: modelData.text
            color: Theme.muted
            font: metrics.font
        }
    }
}
