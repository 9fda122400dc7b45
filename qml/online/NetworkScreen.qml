// The way into play between computers: to host a game, or to join one.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property OnlineScreen model
    readonly property OnlinePlay network: model.network

    function pasteInvitation(): void {
        invitation.selectAll();
        invitation.paste();
        network.typedInvitation = invitation.text;
        invitation.forceActiveFocus();
    }

    screen: model
    title: qsTr("Network play")
    takesPastedGames: false
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Choose"); featured: true },
        Action { name: "paste"; text: qsTr("Paste an invitation"); featured: true; onTriggered: page.pasteInvitation() }
    ]

    ScrollPane {
        anchors.fill: parent
        anchors.leftMargin: -padding
        anchors.rightMargin: -padding
        spacing: 2 * Theme.gap

        FormRow {
            label: name.label

            NameField {
                id: name
                Layout.fillWidth: true
                Layout.maximumWidth: Theme.scaled(390)
                label: qsTr("Your name")
                name: page.network.name
                onRenamed: name => page.network.name = name
            }
        }

        GridLayout {
            columns: page.narrow ? 1 : 2
            columnSpacing: 3 * Theme.gap
            rowSpacing: 2 * Theme.gap

            Panel {
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                heading: qsTr("Host")
                picture: page.compact ? "" : "draughts"

                Label {
                    id: aboutHosting
                    Layout.fillWidth: true
                    text: qsTr("This computer referees the match. You get an invitation to pass on, and the other player needs nothing else.")
                    color: Theme.muted
                    lineHeight: 1.15
                }

                Button {
                    text: qsTr("Host a Game")
                    primary: true
                    focus: true
                    Accessible.description: aboutHosting.text
                    onActivated: page.network.host()
                }
            }

            Panel {
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                heading: qsTr("Join")
                picture: page.compact ? "" : "chess"

                Label {
                    id: aboutJoining
                    Layout.fillWidth: true
                    text: qsTr("Paste an invitation to go straight to its game. An address alone opens that server's lobby.")
                    color: Theme.muted
                    lineHeight: 1.15
                }

                TextField {
                    id: invitation
                    Layout.fillWidth: true
                    label: qsTr("Invitation or address")
                    placeholderText: label
                    maximumLength: 300
                    text: page.network.typedInvitation
                    Accessible.description: aboutJoining.text
                    onActiveFocusChanged: activeFocus ? selectAll() : deselect()
                    onTextEdited: page.network.typedInvitation = text
                    onAccepted: page.network.followInvitation(false)
                }

                WrapRow {
                    Layout.fillWidth: true
                    spacing: 1.5 * Theme.gap

                    Button {
                        text: qsTr("Join")
                        primary: true
                        onActivated: page.network.followInvitation(false)
                    }

                    Button {
                        text: qsTr("Watch")
                        onActivated: page.network.followInvitation(true)
                    }

                    Button {
                        objectName: "findNearby"
                        text: qsTr("Find Nearby")
                        Accessible.description: qsTr("Lists the games that are announced on your local network.")
                        onActivated: page.network.findNearby()
                    }
                }
            }
        }

        NetworkStatus {
            network: page.model.network
            otherwise: qsTr("Nothing is sent or received until you host, join or look for a game.")
        }
    }
}
