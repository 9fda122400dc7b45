// How a review stands: the graph of the game, and how well each side played.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: panel

    required property ReplayModel replay
    default property alias tools: toolRow.data

    signal pointedAt(int index)

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        ScrollPane {
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: Theme.gap

            Caption {
                Layout.fillWidth: true
                text: panel.replay.reviewer.names[0]
            }

            ChancesGraph {
                objectName: "graph"
                Layout.fillWidth: true
                replay: panel.replay
                onPointedAt: index => panel.pointedAt(index)
            }

            Caption {
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.gap
                text: panel.replay.reviewer.names[1]
            }

            Repeater {
                model: panel.replay.reviewer.accuracies

                Paragraph {
                    required property string modelData

                    text: modelData
                    font.pixelSize: Theme.smallSize
                }
            }

            Label {
                Layout.fillWidth: true
                text: panel.replay.reviewer.headline
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }

        WrapRow {
            id: toolRow
            Layout.fillWidth: true
            Layout.margins: Theme.ringReach
            spacing: Theme.gap
        }
    }
}
