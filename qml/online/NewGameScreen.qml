// The choices for a game that someone at another computer will join, beside its rules.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property OnlineScreen model
    readonly property NewGameModel setup: model.network.newGame
    readonly property string createText: setup.rival !== "" ? qsTr("Challenge") : qsTr("Create Game")

    screen: model
    title: setup.hosts ? qsTr("Host a game") : setup.rival !== "" ? qsTr("Challenge %1").arg(setup.rival) : qsTr("New game")
    rules: setup.rules
    actions: [
        KeyHint { name: "tab"; text: qsTr("Move"); featured: true },
        KeyHint { name: "arrows"; text: qsTr("Change"); featured: true },
        Action { name: "enter"; text: page.createText; featured: true; onTriggered: page.model.network.create() }
    ]

    ScrollPane {
        anchors.fill: parent
        anchors.leftMargin: -padding
        anchors.rightMargin: -padding
        stretch: !page.narrow

        GridLayout {
            columns: page.narrow ? 1 : 2
            columnSpacing: (page.compact ? 2 : 5) * Theme.gap
            rowSpacing: 3 * Theme.gap

            ColumnLayout {
                id: form
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: page.narrow
                Layout.fillHeight: false
                Layout.preferredWidth: Theme.scaled(640)
                spacing: (page.compact ? 1 : 1.5) * Theme.gap

                FormRow {
                    label: game.label

                    Stepper {
                        id: game
                        Layout.fillWidth: true
                        label: qsTr("Game")
                        choice: page.setup.game
                        focus: true
                    }
                }

                ChoiceRow {
                    label: qsTr("Variant")
                    choice: page.setup.variant
                }

                HandicapRows {
                    odds: page.setup.odds
                    spacing: form.spacing
                }

                ChoiceRow {
                    label: qsTr("Your side")
                    choice: page.setup.side
                }

                ChoiceRow {
                    label: qsTr("Time")
                    choice: page.setup.clock
                    note: choice.index === 0 ? qsTr("A player who takes three minutes can be warned, and can lose a minute later.") : ""
                }

                ChoiceRow {
                    label: qsTr("Rating")
                    choice: page.setup.rated
                    applies: page.setup.ratable
                }

                ChoiceRow {
                    label: qsTr("Listing")
                    choice: page.setup.listing
                    note: choice.key === "private" ? qsTr("Only those who have its ID can join or watch.")
                        : choice.key === "nearby" ? qsTr("It is public, and announced with your name on your local network.")
                        : page.setup.rival !== "" ? qsTr("Anyone in the lobby can watch.") : qsTr("Anyone in the lobby can join or watch.")
                }

                FormRow {
                    visible: page.setup.hosts
                    label: address.label

                    Stepper {
                        id: address
                        Layout.fillWidth: true
                        label: qsTr("Address")
                        choice: page.setup.address
                    }
                }

                FormRow {
                    visible: page.setup.hosts
                    label: port.label

                    TextField {
                        id: port
                        Layout.fillWidth: true
                        label: qsTr("Port")
                        placeholderText: qsTr("Any that is free")
                        maximumLength: 5
                        text: page.setup.port
                        Accessible.description: qsTr("Leave it empty for any that is free.")
                        onTextEdited: page.setup.port = text
                    }
                }

                FormRow {
                    label: ""

                    Button {
                        Layout.preferredWidth: Math.max(implicitWidth, Theme.scaled(180))
                        text: page.createText
                        primary: true
                        onActivated: page.model.network.create()
                    }

                    NetworkStatus {
                        network: page.model.network
                    }
                }
            }

            RulesCard {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: page.narrow ? implicitHeight : 0
                rules: page.setup.rules
                opponent: ""
                levelName: ""
                gameKey: page.setup.game.key
            }
        }
    }
}
