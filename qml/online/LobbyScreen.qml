// A referee's public games, to join or to watch.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property OnlineScreen model
    readonly property OnlinePlay network: model.network
    property bool watchesById

    function askForId(watches: bool): void {
        watchesById = watches;
        byId.open();
    }

    function focusFirstButton(): void {
        (page.network.online && !page.network.mayCreate ? second : first).focus = true;
    }

    screen: model
    title: qsTr("Lobby")
    subtitle: network.address
    Accessible.name: Words.list([title, network.lobby.summary])
    escapeText: network.hosting ? qsTr("Stop hosting") : qsTr("Disconnect")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true; control: table.list },
        KeyHint { name: "enter"; text: qsTr("Join or watch"); featured: true; control: table.list }
    ]
    Component.onCompleted: focusFirstButton()

    ColumnLayout {
        anchors.fill: parent
        spacing: (page.compact ? 1 : 2) * Theme.gap

        WrapRow {
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap / 2
            spacing: 1.5 * Theme.gap

            Button {
                id: first
                visible: !page.network.online || page.network.mayCreate
                text: page.network.online ? qsTr("New Game") : qsTr("Reconnect")
                primary: true
                onActivated: page.network.online ? page.network.setUpGame() : page.network.reconnect()
                onVisibleChanged: {
                    if (focus)
                        page.focusFirstButton();
                }
            }

            Button {
                id: second
                text: qsTr("Join by ID")
                available: page.network.online
                onActivated: page.askForId(false)
            }

            Button {
                text: qsTr("Watch by ID")
                available: page.network.online
                onActivated: page.askForId(true)
            }
        }

        Table {
            id: table
            objectName: "games"
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: qsTr("Games")
            rows: page.network.lobby.rows
            headers: ["", qsTr("Players"), qsTr("Game"), qsTr("Time"), qsTr("ID")]
            shares: [0.1, 0.36, 0.3, 0.12, 0.12]
            leastWidth: Theme.scaled(860)
            emptyText: !page.network.online ? qsTr("Not connected.")
                     : page.network.mayCreate ? qsTr("No games are open. Create one, and others can join it.")
                     : qsTr("No games are open. The host's next public game will appear here.")
            list.onCurrentIndexChanged: page.network.lobby.current = list.currentIndex
            list.onCountChanged: {
                if (list.count === 0 && list.activeFocus)
                    page.focusFirstButton();
            }
            onActivated: page.network.enterRow(list.currentIndex)
        }

        NetworkStatus {
            network: page.model.network
            otherwise: page.network.lobby.summary
        }
    }

    Connections {
        target: page.network.lobby

        function onCurrentMoved(row: int): void {
            table.list.currentIndex = row;
        }
    }

    DialogSlot {
        id: byId
        design: PromptDialog {
            id: prompt
            title: page.watchesById ? qsTr("Watch a game") : qsTr("Join a game")
            label: qsTr("Game ID")
            submitText: page.watchesById ? qsTr("Watch") : qsTr("Join")
            onSubmitted: text => {
                const problem = page.network.enterId(text, page.watchesById);
                problem === "" ? prompt.close() : prompt.refuse(problem);
            }
        }
    }
}
