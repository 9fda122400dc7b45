// A profile's figures for each game.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property StatisticsModel model
    readonly property bool wide: !narrow

    screen: model
    title: qsTr("Statistics")
    subtitle: model.profileName
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose a game"); featured: true; control: table.list },
        KeyHint { name: "enter"; text: page.model.onlyScores ? qsTr("Its scores") : qsTr("Its matches"); featured: true; control: table.list }
    ]

    tools: [
        Button {
            text: qsTr("Details")
            available: page.model.ready
            Accessible.description: qsTr("The chosen game's rating, its results and the household's table.")
            onActivated: page.model.openDetails()
        },
        Button {
            text: qsTr("Recent Matches")
            available: page.model.ready
            onActivated: page.model.openHistory()
        },
        Button {
            text: page.model.ready ? qsTr("Achievements: %L1 / %L2").arg(page.model.unlockedCount).arg(page.model.achievementCount) : qsTr("Achievements")
            available: page.model.ready
            onActivated: page.model.openAchievements()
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
                rows: page.model.rows
                headers: [qsTr("Game"), qsTr("Played"), qsTr("W-L-D"), qsTr("Win rate"), qsTr("Rating"), qsTr("Last played")]
                shares: [0.28, 0.11, 0.15, 0.12, 0.17, 0.17]
                leastWidth: Theme.scaled(600)
                rowPadding: Theme.zoomed(page.compact ? 9 : 14)
                emptyText: page.model.problem || qsTr("Counting…")
                list.focus: true
                onActivated: page.model.onlyScores ? page.stepFocus(true) : page.model.openHistory()
            }

            StatisticsCard {
                statistics: page.model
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
            page.model.chosenRow = table.list.currentIndex;
        }
    }

    Connections {
        target: page.model

        function onChosenChanged(): void {
            table.list.currentIndex = page.model.chosenRow;
        }
    }
}
