// A profile's matches, a page at a time.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property HistoryModel model
    property bool hadRows

    screen: model
    title: qsTr("Recent matches")
    subtitle: model.profileName
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Read, or change a filter"); featured: true },
        Action { name: "enter"; text: qsTr("Replay"); featured: true; onTriggered: table.list.activeFocus ? table.activated() : table.list.forceActiveFocus() },
        Action { name: "page"; text: qsTr("Turn the page"); featured: true; onTriggered: step => step < 0 ? page.model.previousPage() : page.model.nextPage() }
    ]

    tools: [
        Stepper {
            objectName: "gameFilter"
            width: Math.max(implicitWidth, Theme.scaled(250))
            label: qsTr("Game")
            choice: page.model.game
        },
        Stepper {
            objectName: "resultFilter"
            width: Math.max(implicitWidth, Theme.scaled(150))
            label: qsTr("Result")
            choice: page.model.result
        },
        Button {
            text: qsTr("Set-Aside Matches")
            Accessible.description: qsTr("Unfinished matches that are damaged, or wait behind another.")
            onActivated: page.model.openSetAside()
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
            rows: page.model.rows
            headers: [qsTr("Result"), qsTr("Game"), qsTr("Player"), qsTr("Opponent"), qsTr("Length"), qsTr("Finished")]
            shares: [0.14, 0.22, 0.2, 0.19, 0.08, 0.17]
            leastWidth: Theme.scaled(860)
            rowPadding: Theme.zoomed(page.compact ? 8 : 16)
            emptyText: page.model.summary
            list.focus: true
            list.pagesItself: false
            onActivated: page.model.replay(list.currentIndex)
        }

        RowLayout {
            Layout.bottomMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Button {
                text: qsTr("Previous")
                available: page.model.pageNumber > 1
                onActivated: page.model.previousPage()
            }

            Button {
                text: qsTr("Next")
                available: page.model.hasNext
                onActivated: page.model.nextPage()
            }

            Label {
                Layout.fillWidth: true
                text: page.model.news || (table.list.count > 0 ? page.model.summary : "")
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }

            Button {
                text: qsTr("Replay")
                available: table.list.count > 0
                onActivated: page.model.replay(table.list.currentIndex)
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
            saver: page.model.exporter
            spoken: qsTr("Every match of this profile goes into one file for spreadsheets.")
        }
    }

    Connections {
        target: page.model

        function onLoaded(): void {
            // A row is read when the focus comes to it, and by some readers when its name changes.
            const focusArrives = !page.hadRows || table.list.currentIndex !== 0;
            const isRowRead = table.list.activeFocus && (focusArrives || Voice.readsNewNames());
            table.list.currentIndex = 0;
            page.hadRows = table.list.count > 0;
            Voice.sayOnce(Words.list([page.model.summary, isRowRead ? "" : page.model.rows.get(0).spoken ?? ""]));
        }
    }
}
