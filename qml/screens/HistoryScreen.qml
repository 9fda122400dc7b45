// A profile's matches, a page at a time.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property HistoryModel history: App.history
    property string news

    title: qsTr("Recent matches")
    subtitle: App.statistics.profileName
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Read, or change a filter"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Replay"); featured: true },
        KeyHint { keys: qsTr("Page Up, Down"); action: qsTr("Turn the page"); featured: true }
    ]
    Keys.onPressed: event => turnPage(event)
    Keys.onReturnPressed: table.list.forceActiveFocus()
    Keys.onEnterPressed: table.list.forceActiveFocus()

    function report(text: string): void {
        news = text;
        App.voice.say(text);
    }

    function turnPage(event: var): void {
        if (event.key === Qt.Key_PageUp)
            history.previousPage();
        else if (event.key === Qt.Key_PageDown)
            history.nextPage();
        else
            return;
        event.accepted = true;
    }

    tools: [
        Stepper {
            objectName: "gameFilter"
            width: Math.max(implicitWidth, Theme.scaled(250))
            label: qsTr("Game")
            choice: page.history.game
        },
        Stepper {
            objectName: "resultFilter"
            width: Math.max(implicitWidth, Theme.scaled(150))
            label: qsTr("Result")
            choice: page.history.result
        }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        Table {
            id: table
            objectName: "matches"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: page.title
            rows: page.history.rows
            headers: [qsTr("Result"), qsTr("Game"), qsTr("Player"), qsTr("Opponent"), qsTr("Length"), qsTr("Finished")]
            shares: [0.14, 0.22, 0.2, 0.19, 0.08, 0.17]
            leastWidth: Theme.scaled(860)
            rowPadding: page.compact ? 8 : 16
            emptyText: page.history.summary
            list.focus: true
            list.pagesItself: false
            onActivated: page.history.replay(list.currentIndex)
        }

        RowLayout {
            Layout.bottomMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Button {
                text: qsTr("Previous")
                available: page.history.page > 1
                onActivated: page.history.previousPage()
            }

            Button {
                text: qsTr("Next")
                available: page.history.hasNext
                onActivated: page.history.nextPage()
            }

            Label {
                Layout.fillWidth: true
                text: page.news || (table.list.count > 0 ? page.history.summary : "")
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }

            Button {
                text: qsTr("Replay")
                available: table.list.count > 0
                onActivated: page.history.replay(table.list.currentIndex)
            }

            Button {
                text: qsTr("Export CSV")
                onActivated: exporting.open()
            }
        }
    }

    DialogSlot {
        id: exporting
        design: ExportDialog {
            onExported: news => page.report(news)
        }
    }

    Connections {
        target: page.history

        function onRefused(reason: string): void {
            App.sound.error();
            page.report(reason);
        }

        function onLoaded(): void {
            page.news = "";
            table.list.currentIndex = 0;
            App.voice.sayOnce(Words.list([page.history.summary, page.history.rows.get(0).spoken ?? ""]));
        }
    }
}
