// A game that nobody has joined yet, with the invitation to it. The one way out cancels it.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property WaitingModel model
    readonly property OnlinePlay network: model.network

    screen: model
    title: qsTr("Waiting for a player")
    showsBack: false
    escapeText: qsTr("Cancel the game")
    actions: [
        Action { name: "copy"; text: qsTr("Copy the invitation"); featured: true; onTriggered: page.model.copyInvitation() },
        Action { name: "status"; text: qsTr("Read the invitation"); featured: true; onTriggered: page.model.readInvitation() },
        Action { name: "continue"; text: pane.call.actionText; enabled: pane.call.stands; onTriggered: pane.call.goTo() }
    ]

    WaitingPane {
        id: pane
        calls: page.network.calls
        successor: copy

        RowLayout {
            spacing: 5 * Theme.gap

            Thumbnail {
                Layout.preferredWidth: Theme.zoomed(page.compact ? 240 : 300)
                Layout.preferredHeight: Layout.preferredWidth
                visible: !page.narrow
                gameKey: page.model.gameKey
            }

            Panel {
                heading: qsTr("Invitation")
                padding: (page.compact ? 2 : 3) * Theme.gap

                Label {
                    Layout.fillWidth: true
                    text: page.model.offered
                    color: Theme.muted
                }

                FormRow {
                    label: qsTr("Address")
                    labelWidth: Theme.scaled(80)

                    Label {
                        Layout.fillWidth: true
                        text: page.network.address
                        font.pixelSize: Theme.scaled(22)
                        font.weight: Font.DemiBold
                    }
                }

                FormRow {
                    label: qsTr("Game ID")
                    labelWidth: Theme.scaled(80)

                    Label {
                        Layout.fillWidth: true
                        text: page.model.gameId
                        color: Theme.accent
                        font.pixelSize: Theme.scaled(42)
                        font.weight: Font.Bold
                        font.letterSpacing: 4
                    }
                }

                RowLayout {
                    spacing: 1.5 * Theme.gap

                    Button {
                        id: copy
                        text: qsTr("Copy Invitation")
                        primary: true
                        focus: true
                        Accessible.description: page.model.spokenInvitation
                        onActivated: page.model.copyInvitation()
                    }

                    Button {
                        text: qsTr("Cancel Game")
                        goesBack: true
                        onActivated: page.network.cancelGame()
                    }
                }

                NetworkStatus {
                    network: page.model.network
                    otherwise: page.model.note
                }
            }
        }
    }

    MissTournamentQuestion {
        screen: page.model
        onConfirmed: page.network.missTournament()
    }
}
