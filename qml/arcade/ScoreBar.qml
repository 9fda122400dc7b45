// The scores above a real-time game's field.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

RowLayout {
    id: bar

    required property RowModel scores

    spacing: 6 * Theme.gap
    // The left paddle is on the left in every language.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Repeater {
        model: bar.scores

        RowLayout {
            id: entry

            required property int index
            required property string name
            required property string detail
            required property string score

            Layout.preferredWidth: 1
            layoutDirection: index === 0 ? Qt.LeftToRight : Qt.RightToLeft
            spacing: 2 * Theme.gap

            Label {
                Layout.fillWidth: true
                horizontalAlignment: entry.index === 0 ? Text.AlignRight : Text.AlignLeft
                text: entry.detail === "" ? entry.name : qsTr("%2 · %1").arg(entry.detail).arg(entry.name)
                font.pixelSize: Theme.leadSize
                font.weight: Font.DemiBold
            }

            Label {
                Layout.fillWidth: bar.scores.count === 1
                text: entry.score
                color: Theme.sideColor(entry.index)
                font.pixelSize: Theme.scaled(36)
                font.weight: Font.Bold

                Bump {}
            }
        }
    }
}
