// A button across its column: an emblem, a text and perhaps a smaller line under it.
import QtQuick
import QtQuick.Layouts
import GameVerse

Button {
    id: button

    required property Item emblem
    property string detail
    /// For one that has been marked right or wrong.
    property color mark: "transparent"
    property bool dimmed

    horizontalPadding: 1.5 * Theme.gap
    implicitHeight: Math.max(Theme.controlHeight, implicitContentHeight + 1.5 * Theme.gap)

    contentItem: RowLayout {
        spacing: 1.5 * Theme.gap

        Row {
            children: [button.emblem]
        }

        ColumnLayout {
            spacing: 0

            Label {
                Layout.fillWidth: true
                text: button.text
                color: button.dimmed ? Theme.muted : Theme.text
                font.weight: button.dimmed ? Font.Normal : Font.DemiBold
            }

            Label {
                Layout.fillWidth: true
                visible: text !== ""
                text: button.detail
                color: Theme.muted
                font.pixelSize: Theme.scaled(13)
            }
        }
    }

    background: Pill {
        radius: 1.5 * Theme.gap
        lit: button.enabled && (button.underMouse || button.down)
        border.color: button.mark.a > 0 ? button.mark : Theme.edge
        border.width: button.mark.a > 0 ? 3 : 1

        FocusRing {
            visible: button.activeFocus
            reach: 4
        }
    }
}
