// A profile's figures for each game.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property StatisticsModel statistics: App.statistics
    readonly property bool wide: !narrow

    title: qsTr("Statistics")
    subtitle: statistics.profileName
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Choose a game"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: page.statistics.solo ? qsTr("Its scores") : qsTr("Its matches"); featured: true },
        KeyHint { keys: qsTr("Page Up, Down"); action: qsTr("A screenful back or on") },
        KeyHint { keys: qsTr("Home, End"); action: qsTr("The first or last row") }
    ]

    tools: [
        Button {
            text: qsTr("Recent Matches")
            available: page.statistics.ready
            onActivated: App.navigator.go(Navigator.History)
        },
        Button {
            text: page.statistics.ready ? qsTr("Achievements: %L1 / %L2").arg(App.achievements.unlockedCount).arg(App.achievements.total) : qsTr("Achievements")
            available: page.statistics.ready
            onActivated: App.navigator.go(Navigator.Achievements)
        }
    ]

    ScrollPane {
        id: pane
        anchors.fill: parent
        padding: 0
        stretch: page.wide

        GridLayout {
            columns: page.wide ? 2 : 1
            columnSpacing: 2 * Theme.gap
            rowSpacing: 2 * Theme.gap

            Table {
                id: table
                objectName: "statistics"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: page.wide ? 0 : 0.8 * pane.height
                label: qsTr("Games")
                rows: page.statistics.rows
                headers: [qsTr("Game"), qsTr("Played"), qsTr("W-L-D"), qsTr("Win rate"), qsTr("Last played")]
                shares: [0.34, 0.13, 0.2, 0.14, 0.19]
                leastWidth: Theme.scaled(560)
                rowPadding: page.compact ? 9 : 14
                emptyText: page.statistics.problem || qsTr("Counting…")
                list.focus: true
                onActivated: page.statistics.solo ? page.stepFocus(true) : App.navigator.go(Navigator.History)
            }

            StatisticsCard {
                Layout.fillWidth: !page.wide
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.scaled(page.width < Theme.scaled(1180) ? 290 : 400)
                Layout.preferredHeight: page.wide ? 0 : implicitHeight
            }
        }
    }

    Connections {
        target: table.list

        function onCurrentIndexChanged(): void {
            page.statistics.chosenRow = table.list.currentIndex;
        }
    }

    Connections {
        target: page.statistics

        function onChosenChanged(): void {
            table.list.currentIndex = page.statistics.chosenRow;
        }

        function onLoaded(): void {
            App.voice.say(page.statistics.problem);
        }
    }
}
