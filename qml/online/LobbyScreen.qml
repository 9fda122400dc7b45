// A referee's games and, at a server, its players, tournaments and leaders.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property LobbyModel model
    readonly property OnlinePlay network: model.network
    readonly property string view: model.view.key
    readonly property bool pairs: network.online && model.atServer
    readonly property Button firstButton: network.online && !network.mayCreate ? joinById : first
    property bool watchesById

    function askForId(watches: bool): void {
        watchesById = watches;
        byId.open();
    }

    screen: model
    title: qsTr("Lobby")
    subtitle: Words.list([network.address, model.identity])
    Accessible.name: Words.list([title, model.summary])
    // Escape asks first.
    showsBack: !network.inTournament
    escapeText: network.hosting ? qsTr("Stop hosting") : qsTr("Disconnect")
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true; control: table.list },
        KeyHint { name: "enter"; text: page.view === "games" ? qsTr("Join or watch") : page.view === "players" ? qsTr("Challenge") : qsTr("Open"); enabled: page.view !== "leaders"; featured: true; control: table.list },
        Action { name: "continue"; text: call.actionText; featured: true; enabled: call.stands; onTriggered: call.goTo() },
        Action { name: "status"; text: qsTr("Status"); onTriggered: Voice.sayOnce(Words.paragraph([page.subtitle, status.text, page.network.calls.text])) }
    ]
    Component.onCompleted: firstButton.focus = true

    tools: Button {
        visible: page.model.atServer
        text: qsTr("Forget Me")
        available: page.network.online
        onActivated: page.model.openDialog("forget")
    }

    ScrollPane {
        anchors.fill: parent
        anchors.margins: -padding
        spacing: (page.compact ? 1 : 2) * Theme.gap
        stretch: true

        WrapRow {
            Layout.fillWidth: true
            spacing: 1.5 * Theme.gap

            Button {
                id: first
                visible: !page.network.online || page.network.mayCreate
                text: page.pairs ? qsTr("Quick Pairing") : page.network.online ? qsTr("New Game") : qsTr("Reconnect")
                primary: true
                onActivated: page.pairs ? page.model.setUpSeek() : page.network.online ? page.network.setUpGame() : page.network.reconnect()
                onVisibleChanged: {
                    if (focus)
                        page.firstButton.focus = true;
                }
            }

            Button {
                visible: page.model.atServer
                text: qsTr("New Game")
                available: page.network.online
                onActivated: page.network.setUpGame()
            }

            Button {
                visible: page.model.atServer
                text: qsTr("New Tournament")
                available: page.network.online
                onActivated: page.model.setUpTournament()
            }

            Button {
                id: joinById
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

        GridLayout {
            Layout.fillHeight: false
            visible: page.model.atServer
            columns: page.narrow ? 1 : 2
            columnSpacing: 3 * Theme.gap
            rowSpacing: Theme.gap

            Chooser {
                objectName: "view"
                Layout.fillWidth: true
                label: qsTr("Show")
                choice: page.model.view
            }

            Stepper {
                Layout.fillWidth: page.narrow
                Layout.preferredWidth: Theme.scaled(330)
                visible: page.view === "leaders"
                label: qsTr("Game")
                choice: page.model.leadersGame
                sideways: true
            }
        }

        ModelTable {
            id: table
            objectName: "games"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.scaled(150)
            label: page.model.view.name
            contents: page.model.table
            list.onCurrentIndexChanged: page.model.current = list.currentIndex
            list.onCountChanged: {
                if (list.count === 0 && list.activeFocus)
                    page.firstButton.focus = true;
            }
            onActivated: page.model.choose(list.currentIndex)
        }

        CallCard {
            id: call
            calls: page.network.calls
            successor: page.firstButton
        }

        NetworkStatus {
            id: status
            network: page.model.network
            otherwise: page.model.summary
        }
    }

    Connections {
        target: page.model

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
                const problem = page.model.enterId(text, page.watchesById);
                problem === "" ? prompt.close() : prompt.refuse(problem);
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "forget"
        design: ConfirmDialog {
            title: qsTr("Have this server forget you?")
            spoken: qsTr("It deletes your ratings, and takes you and your name out of its tournaments. That cannot be undone. Your own history stays.")
            confirmText: qsTr("Forget Me")
            onConfirmed: page.model.forgetMe()
        }
    }

    MissTournamentQuestion {
        screen: page.model
        onConfirmed: page.network.missTournament()
    }
}
