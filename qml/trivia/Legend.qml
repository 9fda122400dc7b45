// Which category each symbol on the wheel stands for.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Grid {
    id: legend

    required property TriviaView view

    columns: width > Theme.scaled(420) ? 3 : 2
    rowSpacing: Theme.gap / 2

    Repeater {
        model: legend.view.topics

        RowLayout {
            id: entry

            required property string title
            required property int topic

            width: Math.floor(legend.width / legend.columns)
            spacing: 0.75 * Theme.gap

            TopicBadge {
                implicitWidth: Theme.scaled(20)
                topic: entry.topic
            }

            Label {
                Layout.fillWidth: true
                text: entry.title
                color: Theme.muted
                font.pixelSize: Theme.scaled(13)
            }
        }
    }
}
