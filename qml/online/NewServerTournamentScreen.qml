// The terms of a tournament on a server.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property NewServerTournamentModel model

    screen: model
    title: qsTr("New tournament")
    rules: model.rules
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true },
        Action { name: "enter"; text: create.text; featured: true; onTriggered: page.model.create() }
    ]
    Component.onCompleted: controlCalled("game", page).focus = true

    ScrollPane {
        anchors.fill: parent
        anchors.leftMargin: -padding
        anchors.rightMargin: -padding

        ColumnLayout {
            Layout.maximumWidth: Theme.scaled(760)
            spacing: (page.compact ? 1 : 1.5) * Theme.gap

            StepperRow {
                name: "game"
                label: qsTr("Game")
                choice: page.model.game
            }

            ChoiceRow {
                label: qsTr("Time")
                choice: page.model.clock
            }

            ChoiceRow {
                label: qsTr("Format")
                choice: page.model.format
            }

            StepperRow {
                label: qsTr("Places")
                choice: page.model.places
            }

            StepperRow {
                label: qsTr("Start")
                choice: page.model.start
            }

            FormRow {
                label: ""

                Button {
                    id: create
                    text: qsTr("Create Tournament")
                    primary: true
                    onActivated: page.model.create()
                }

                NetworkStatus {
                    network: page.model.network
                }
            }

            Paragraph {
                Layout.topMargin: Theme.gap
                text: Words.paragraph(page.model.rules)
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }
    }
}
