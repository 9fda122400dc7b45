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

        ColumnLayout {
            id: step

            required property int modelData
            readonly property bool wins: modelData === 0

            Layout.alignment: Qt.AlignBottom
            Layout.fillWidth: true
            Layout.fillHeight: false
            Layout.preferredWidth: 1
            visible: Boolean(podium.names[modelData])
            spacing: Theme.gap / 2

            Art {
                Layout.alignment: Qt.AlignHCenter
                Layout.preferredWidth: 28
                Layout.preferredHeight: 28
                visible: step.wins
                name: "star"
                color: Theme.firstSide
            }

            Label {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: podium.names[step.modelData] ?? ""
                font.pixelSize: step.wins ? Theme.leadSize : Theme.bodySize
                font.weight: Font.Bold
            }

            Rectangle {
                Layout.fillWidth: true
                implicitHeight: Theme.scaled(28) + (2 - step.modelData) * 2 * Theme.gap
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
