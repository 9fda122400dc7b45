// The most useful keys of a screen, along its foot.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Flow {
    id: footer

    required property list<KeyHint> hints

    spacing: Theme.gap

    Repeater {
        model: footer.hints

        Row {
            id: entry

            required property KeyHint modelData

            visible: modelData.featured && modelData.applies
            spacing: Theme.gap
            leftPadding: LayoutMirroring.enabled ? Theme.gap : 0
            rightPadding: Theme.gap - leftPadding

            KeyCap {
                text: entry.modelData.keys
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: entry.modelData.action
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }
    }
}
