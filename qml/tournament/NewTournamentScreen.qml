// A tournament's format and games, beside its players.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property NewTournamentModel model

    component Half: ColumnLayout {
        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: true
        Layout.fillHeight: false
        Layout.preferredWidth: Theme.scaled(500)
        spacing: 1.25 * Theme.gap
    }

    screen: model
    title: qsTr("New tournament")
    rules: model.rules
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true },
        Action { name: "enter"; text: qsTr("Start, or edit a name"); featured: true; onTriggered: page.model.start() }
    ]

    tools: Button {
        objectName: "start"
        text: qsTr("Start Tournament")
        primary: true
        onActivated: page.model.start()
    }

    ColumnLayout {
        anchors.fill: parent

        Label {
            objectName: "problem"
            Layout.fillWidth: true
            visible: text !== ""
            text: page.model.problem
            color: Theme.warning
        }

        ScrollPane {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: -padding
            Layout.rightMargin: -padding

            GridLayout {
                columns: page.width < Theme.scaled(1100) ? 1 : 2
                columnSpacing: 5 * Theme.gap
                rowSpacing: 3 * Theme.gap

                Half {
                    FormRow {
                        label: name.label

                        NameField {
                            id: name
                            objectName: "title"
                            Layout.fillWidth: true
                            label: qsTr("Name")
                            name: page.model.title
                            onRenamed: typed => page.model.title = typed
                        }
                    }

                    FormRow {
                        label: format.label

                        Chooser {
                            id: format
                            objectName: "format"
                            Layout.fillWidth: true
                            focus: true
                            label: qsTr("Format")
                            choice: page.model.format
                        }
                    }

                    ChoiceRow {
                        label: qsTr("Rounds")
                        choice: page.model.rounds
                    }

                    ChoiceRow {
                        label: qsTr("Rating")
                        choice: page.model.rated
                    }

                    StepperRow {
                        name: "gameCount"
                        label: qsTr("Games")
                        choice: page.model.gameCount
                    }

                    Repeater {
                        model: page.model.gameCount.index + 1

                        StepperRow {
                            required property int index

                            label: qsTr("Game %L1").arg(index + 1)
                            choice: page.model.game(index)
                        }
                    }

                    StepperRow {
                        visible: page.model.hasClocks
                        label: qsTr("Time")
                        choice: page.model.clock
                    }

                    Paragraph {
                        Layout.topMargin: Theme.gap
                        text: Words.paragraph(page.model.rules)
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }

                Half {
                    StepperRow {
                        label: qsTr("Players")
                        choice: page.model.playerCount
                    }

                    Repeater {
                        model: Number(page.model.playerCount.key)

                        PlayerRow {
                            required property int index

                            label: qsTr("Seat %L1").arg(index + 1)
                            seat: page.model.lineup.seat(index)
                        }
                    }
                }
            }
        }
    }

    Connections {
        target: page.model

        function onRefused(control: string): void {
            page.focusOn(control);
        }
    }
}
