// A tournament on a server: what comes next or the podium, over its players, standings or games.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property ServerTournamentModel model
    readonly property bool showsBracket: model.view.key === "bracket" && bracket.leastWidth <= pane.width

    screen: model
    title: qsTr("Tournament")
    subtitle: model.terms
    rules: model.rules
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        Action { name: "continue"; text: call.actionText; enabled: page.model.network.calls.text !== ""; onTriggered: call.goTo() },
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: Voice.sayOnce(page.model.status) }
    ]

    tools: Button {
        text: qsTr("Withdraw")
        available: page.model.entered
        onActivated: page.model.askToWithdraw()
    }

    ScrollPane {
        id: pane
        anchors.fill: parent
        anchors.margins: -padding
        spacing: (page.compact ? 1 : 2) * Theme.gap
        stretch: !page.showsBracket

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

                Label {
                    objectName: "standing"
                    Layout.fillWidth: true
                    Layout.preferredWidth: 2
                    text: page.model.status
                    font.pixelSize: Theme.leadSize
                }

                Podium {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 3
                    visible: names.length > 0
                    names: page.model.podium
                }

                Button {
                    id: next
                    Layout.minimumWidth: Theme.scaled(140)
                    text: page.model.nextText
                    primary: true
                    focus: true
                    available: page.model.canGoOn
                    onActivated: page.model.goOn()
                }
            }
        }

        Chooser {
            objectName: "view"
            Layout.fillWidth: true
            visible: choice.names.length > 1
            label: qsTr("Show")
            choice: page.model.view
        }

        Bracket {
            id: bracket
            Layout.fillWidth: true
            visible: page.showsBracket
            ties: page.model.bracket
            roundNames: page.model.roundNames
        }

        ModelTable {
            objectName: "table"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.scaled(150)
            visible: !page.showsBracket
            label: page.model.view.name
            contents: page.model.table
            rowPadding: Theme.zoomed(page.compact ? 7 : 10)
            onActivated: next.forceActiveFocus()
        }

        CallCard {
            id: call
            visible: stands && (calls.challenge || !page.model.entered)
            calls: page.model.network.calls
            successor: next
        }

        NetworkStatus {
            visible: text !== ""
            network: page.model.network
        }
    }

    ScreenDialog {
        screen: page.model
        name: "withdraw"
        design: ConfirmDialog {
            title: qsTr("Withdraw from this tournament?")
            spoken: qsTr("Your results stand, and you forfeit your other games. You cannot come back.")
            confirmText: qsTr("Withdraw")
            onConfirmed: page.model.withdraw()
        }
    }
}
