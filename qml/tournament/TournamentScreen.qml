// One tournament: who plays next or the podium, over its bracket, its cross-table or its games.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property TournamentModel model
    readonly property bool showsBracket: model.view.key === "bracket" && bracket.leastWidth <= pane.width

    screen: model
    title: model.title
    subtitle: model.formatName
    rules: [model.rules]
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Play, watch or replay"); featured: true },
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: Voice.sayOnce(page.model.status) }
    ]

    tools: [
        Button {
            text: qsTr("Withdraw")
            available: !page.model.over
            onActivated: page.model.askToWithdraw()
        },
        Button {
            text: qsTr("Export CSV")
            onActivated: page.model.openDialog("export")
        }
    ]

    ScrollPane {
        id: pane
        anchors.fill: parent
        anchors.margins: -padding
        spacing: (page.compact ? 1 : 2) * Theme.gap
        stretch: !page.showsBracket

        Notice {
            text: page.model.problem
            actionText: qsTr("Retry")
            onActivated: {
                next.forceActiveFocus();
                page.model.retry();
            }
        }

        Card {
            Layout.fillWidth: true
            implicitHeight: head.implicitHeight + 4 * Theme.gap

            GridLayout {
                id: head
                x: 2 * Theme.gap
                y: 2 * Theme.gap
                width: parent.width - 2 * x
                columns: page.narrow ? 1 : 3
                columnSpacing: 3 * Theme.gap
                rowSpacing: 1.5 * Theme.gap

                Paragraph {
                    objectName: "status"
                    Layout.preferredWidth: 2
                    text: page.model.status
                    font.pixelSize: Theme.leadSize
                }

                Podium {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 3
                    visible: page.model.over
                    names: page.model.podium
                }

                Button {
                    id: next
                    Layout.minimumWidth: Theme.scaled(140)
                    text: page.model.nextText
                    primary: true
                    focus: true
                    onActivated: page.model.playNext()
                }
            }
        }

        GridLayout {
            Layout.fillHeight: false
            columns: page.width < Theme.scaled(1100) ? 1 : 2
            columnSpacing: 3 * Theme.gap
            rowSpacing: Theme.gap

            Chooser {
                objectName: "view"
                Layout.fillWidth: true
                label: qsTr("Show")
                choice: page.model.view
            }

            StepperRow {
                Layout.maximumWidth: Theme.scaled(430)
                visible: page.model.hasComputerGames && !page.model.over
                label: qsTr("Computers' games")
                labelWidth: Theme.scaled(150)
                choice: page.model.watching
            }
        }

        Bracket {
            id: bracket
            objectName: "bracket"
            Layout.fillWidth: true
            visible: page.showsBracket
            ties: page.model.bracket
            roundNames: page.model.roundNames
        }

        ModelTable {
            id: table
            objectName: "table"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.scaled(150)
            visible: !page.showsBracket
            label: page.model.view.name
            contents: page.model.table
            rowPadding: Theme.zoomed(page.compact ? 7 : 10)
            onActivated: page.model.view.key === "games" ? page.model.openGame(list.currentIndex) : next.forceActiveFocus()
        }
    }

    Connections {
        target: page.model.view

        function onChosen(): void {
            table.list.currentIndex = page.model.currentRow;
        }
    }

    ScreenDialog {
        screen: page.model
        name: "withdraw"
        design: WithdrawDialog {
            tournament: page.model
        }
    }

    ScreenDialog {
        screen: page.model
        name: "export"
        design: ExportDialog {
            spoken: qsTr("The standings and every game go into one file for spreadsheets.")
            saver: page.model.exporter
        }
    }
}
