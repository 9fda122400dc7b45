// A game that nobody has joined yet, with the invitation to it. The one way out cancels it.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property OnlineScreen model
    readonly property OnlinePlay network: model.network

    screen: model
    title: qsTr("Waiting for a player")
    showsBack: false
    escapeText: qsTr("Cancel the game")
    actions: [
        Action { name: "copy"; text: qsTr("Copy the invitation"); featured: true; onTriggered: page.network.copyInvitation() },
        Action { name: "status"; text: qsTr("Read the invitation"); featured: true; onTriggered: page.network.readInvitation() }
    ]

    ScrollPane {
        anchors.centerIn: parent
        width: Math.min(parent.width, Theme.scaled(900))
        height: Math.min(parent.height, implicitHeight)

        RowLayout {
            spacing: 5 * Theme.gap

            Thumbnail {
                Layout.preferredWidth: page.compact ? 240 : 300
                Layout.preferredHeight: Layout.preferredWidth
                visible: !page.narrow
                gameKey: page.network.gameKey
            }

            Panel {
                heading: qsTr("Invitation")
                padding: (page.compact ? 2 : 3) * Theme.gap

                Label {
                    Layout.fillWidth: true
                    text: page.network.offered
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
                        text: page.network.gameId
                        color: Theme.accent
                        font.pixelSize: Theme.scaled(42)
                        font.weight: Font.Bold
                        font.letterSpacing: 4
                    }
                }

                RowLayout {
                    spacing: 1.5 * Theme.gap

                    Button {
                        text: qsTr("Copy Invitation")
                        primary: true
                        focus: true
                        Accessible.description: page.network.spokenInvitation
                        onActivated: page.network.copyInvitation()
                    }

                    Button {
                        text: qsTr("Cancel Game")
                        goesBack: true
                        onActivated: page.network.cancelGame()
                    }
                }

                NetworkStatus {
                    network: page.model.network
                    otherwise: page.network.copied ? qsTr("The invitation is copied.") : qsTr("The match begins as soon as someone joins.")
                }
            }
        }
    }
}
