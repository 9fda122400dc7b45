// The first three places, the winner in the middle.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

RowLayout {
    id: podium

    /// Those in each place. A place after a shared one has none.
    required property var names

    spacing: Theme.gap

    Repeater {
        model: [1, 0, 2]

        // Qt 6.4 leaves a ColumnLayout here half arranged when its name wraps.
        Column {
            id: step

            required property int modelData
            readonly property bool wins: modelData === 0

            Layout.alignment: Qt.AlignBottom
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            visible: Boolean(podium.names[modelData])
            spacing: Theme.gap / 2

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Theme.zoomed(28)
                height: width
                visible: step.wins
                name: "star"
                color: Theme.firstSide
            }

            Label {
                width: step.width
                horizontalAlignment: Text.AlignHCenter
                text: podium.names[step.modelData] ?? ""
                font.pixelSize: step.wins ? Theme.leadSize : Theme.bodySize
                font.weight: Font.Bold
            }

            Rectangle {
                width: step.width
                height: Theme.scaled(28) + (2 - step.modelData) * 2 * Theme.gap
                radius: Theme.gap
                color: step.wins ? Theme.accent : Theme.raised
                border.color: Theme.edge
                border.width: step.wins ? 0 : 1

                Label {
                    anchors.centerIn: parent
                    text: "%L1".arg(step.modelData + 1)
                    color: step.wins ? Theme.accentText : Theme.text
                    font.pixelSize: Theme.leadSize
                    font.weight: Font.Bold
                }
            }
        }
    }
}
