// The most useful keys of a screen, along its foot. A click on one does what the key does.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Flow {
    id: footer

    required property list<Action> actions
    property bool takesClicks: true

    spacing: Touch.inUse ? 0 : Theme.gap

    Repeater {
        model: footer.actions

        Row {
            id: entry

            required property Action modelData

            objectName: `hint ${modelData.name}`
            visible: modelData.prominent && modelData.enabled && modelData.available
            height: Math.max(implicitHeight, Theme.leastTarget)
            spacing: Theme.gap
            leftPadding: LayoutMirroring.enabled ? 2 * Theme.gap - footer.spacing : 0
            rightPadding: 2 * Theme.gap - footer.spacing - leftPadding

            KeyCap {
                anchors.verticalCenter: parent.verticalCenter
                text: entry.modelData.keys
                lit: pointer.hovered
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: entry.modelData.text
                color: pointer.hovered ? Theme.text : Theme.muted
                font.pixelSize: Theme.smallSize
            }

            HoverHandler {
                id: pointer
                enabled: footer.takesClicks && entry.modelData.clickable && !Touch.byFinger
                cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
            }

            // Of a pair of keys, the right button is the one that goes back.
            TapHandler {
                enabled: footer.takesClicks && entry.modelData.clickable
                acceptedButtons: Qt.LeftButton | Qt.RightButton
                gesturePolicy: TapHandler.ReleaseWithinBounds
                onTapped: (point, button) => entry.modelData.click(footer, button === Qt.RightButton)
            }
        }
    }
}
