// The search's best lines. They change too often to take the focus, so a key reads them.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: panel

    required property BestLines lines

    ScrollPane {
        anchors.fill: parent
        padding: 2 * Theme.gap
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: panel.lines.heading
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        Repeater {
            // Out of sight it has no width for its text to settle in.
            model: panel.visible ? panel.lines.rows : null

            ColumnLayout {
                id: line

                required property string score
                required property string moves

                spacing: 0

                Label {
                    Layout.fillWidth: true
                    text: line.score
                    color: Theme.accent
                    font.pixelSize: Theme.smallSize
                    font.weight: Font.DemiBold
                }

                Label {
                    Layout.fillWidth: true
                    text: line.moves
                    font.pixelSize: Theme.smallSize
                }
            }
        }
    }
}
