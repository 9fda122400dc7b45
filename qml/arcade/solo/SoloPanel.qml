// The score, the lives and the level of a game for one player, and its notes.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: panel

    required property ArcadeSession session
    readonly property bool roomy: height > Theme.scaled(440)

    ScrollPane {
        anchors.fill: parent
        padding: (panel.roomy ? 2.5 : 1.5) * Theme.gap
        spacing: (panel.roomy ? 2 : 1) * Theme.gap

        Repeater {
            model: panel.session.scores

            ColumnLayout {
                id: entry

                required property int index
                required property string name
                required property string detail
                required property string score

                spacing: 0

                Caption {
                    text: entry.name
                }

                Label {
                    Layout.fillWidth: true
                    text: entry.score
                    font.pixelSize: Theme.scaled(panel.roomy ? (entry.index === 0 ? 30 : 24) : 18)
                    font.weight: Font.Bold
                }

                Label {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: entry.detail
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }
        }

        Label {
            objectName: "notes"
            Layout.fillWidth: true
            text: Words.joined(panel.session.notes, "\n")
            font.pixelSize: Theme.smallSize
            font.weight: Font.DemiBold
            lineHeight: panel.roomy ? 1.35 : 1.1
        }
    }
}
