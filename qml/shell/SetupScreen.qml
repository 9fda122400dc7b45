// The players and options of a match, beside the game's rules.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property SetupModel model
    readonly property bool wide: !narrow

    screen: model
    title: model.title
    subtitle: qsTr("Setup")
    rules: model.rules
    actions: [
        KeyHint { name: "upDown"; text: qsTr("Move"); featured: true },
        KeyHint { name: "leftRight"; text: qsTr("Change"); featured: true },
        Action { name: "enter"; text: page.model.playedAlone ? qsTr("Start") : qsTr("Start, or edit a name"); featured: true; onTriggered: page.model.start() },
        Action { name: "openFile"; text: qsTr("Open a game file"); enabled: page.model.hasFileFormat; onTriggered: page.model.routes.openGameFile() }
    ]

    tools: [
        Button {
            visible: page.model.canBeLearned
            text: qsTr("Learn")
            Accessible.description: qsTr("The rules on the board, one at a time.")
            onActivated: page.model.routes.openLesson(page.model.gameKey)
        },
        Button {
            visible: page.model.hasFileFormat
            text: qsTr("Open Game File")
            onActivated: page.model.routes.openGameFile()
        }
    ]

    ScrollPane {
        anchors.fill: parent
        anchors.leftMargin: -padding
        anchors.rightMargin: -padding
        stretch: page.wide

        GridLayout {
            columns: page.wide ? 2 : 1
            columnSpacing: (page.compact ? 2 : 5) * Theme.gap
            rowSpacing: 3 * Theme.gap

            ColumnLayout {
                id: form
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: !page.wide
                Layout.fillHeight: false
                Layout.preferredWidth: Theme.scaled(page.model.level.namedRungs.length > 4 || page.model.variant.names.length > 4 ? 640 : page.model.playedAlone ? 460 : page.compact ? 548 : 580) + (page.model.clock.names.length > 6 && !page.compact ? Theme.scaled(60) : 0)
                spacing: (page.model.odds.komi.names.length > 0 ? 0.75 : page.compact || page.model.clock.names.length > 1 ? 1.25 : 2.5) * Theme.gap

                Label {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: page.model.origin
                    color: Theme.accent
                }

                Repeater {
                    model: page.model.hasTwoSeats ? 2 : 0

                    ColumnLayout {
                        id: player

                        required property int index
                        readonly property SeatChoice seat: page.model.lineup.seat(index)

                        spacing: form.spacing

                        PlayerRow {
                            label: player.index === 0 ? qsTr("Player") : qsTr("Opponent")
                            seat: player.seat
                        }

                        LevelRow {
                            visible: player.seat.computer
                            label: player.index === 0 ? qsTr("Player's level") : qsTr("Level")
                            level: player.index === 0 ? page.model.playersLevel : page.model.level
                        }
                    }
                }

                Part {
                    Layout.fillWidth: true
                    visible: (item as SetupChoices)?.offersAny ?? false
                    Component.onCompleted: load(page.model.seatChoices, { setup: page.model, spacing: Qt.binding(() => form.spacing) })
                }

                ChoiceRow {
                    label: page.model.againstComputer && !page.model.lineup.seat(0).computer ? qsTr("Your side") : qsTr("Player's side")
                    choice: page.model.side
                }

                ChoiceRow {
                    label: page.model.variantLabel
                    choice: page.model.variant
                    note: page.model.variantNote
                }

                FormRow {
                    visible: page.model.variantNote !== ""
                    label: ""

                    Label {
                        objectName: "variantNote"
                        Layout.fillWidth: true
                        text: page.model.variantNote
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }

                Part {
                    Layout.fillWidth: true
                    visible: (item as SetupChoices)?.offersAny ?? false
                    Component.onCompleted: load(page.model.gameChoices, { setup: page.model, spacing: Qt.binding(() => form.spacing) })
                }

                HandicapRows {
                    odds: page.model.odds
                    spacing: form.spacing
                }

                ChoiceRow {
                    label: qsTr("Match")
                    choice: page.model.format
                }

                ChoiceRow {
                    label: qsTr("Time")
                    choice: page.model.clock
                }

                ClockRows {
                    visible: page.model.hasOwnClock
                    clock: page.model.ownClock
                    spacing: form.spacing
                }

                ChoiceRow {
                    label: qsTr("Rating")
                    choice: page.model.rated
                    applies: page.model.canBeRated
                }

                FormRow {
                    visible: page.model.hasAudioGuide
                    label: Settings.audioGuide.name

                    Toggle {
                        setting: Settings.audioGuide
                        takesEnter: false
                    }

                    Button {
                        visible: page.model.offersLesson
                        text: qsTr("Practise")
                        Accessible.description: qsTr("A one-minute lesson in playing by ear.")
                        onActivated: page.model.practise()
                    }
                }

                FormRow {
                    label: ""

                    RowLayout {
                        spacing: 2 * Theme.gap

                        Button {
                            Layout.preferredWidth: Theme.scaled(180)
                            text: page.model.playedAlone ? qsTr("Start Game") : qsTr("Start Match")
                            primary: true
                            focus: true
                            Accessible.description: page.model.origin
                            onActivated: page.model.start()
                        }

                        Button {
                            visible: page.model.playedAlone
                            text: qsTr("Practise")
                            Accessible.description: qsTr("With endless lives, and no score or progress kept.")
                            onActivated: page.model.practise()
                        }

                        Label {
                            objectName: "problem"
                            Layout.fillWidth: true
                            text: page.model.problem
                            color: Theme.warning
                            font.pixelSize: Theme.smallSize
                        }
                    }
                }

                ChoiceRow {
                    label: qsTr("Top ten")
                    choice: page.model.ranking
                }

                TopTen {
                    Layout.topMargin: Theme.gap
                    rows: page.model.topTen
                }
            }

            RulesCard {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: page.wide ? 0 : implicitHeight
                rules: page.model.rules
                opponent: page.model.opponent
                levelName: page.model.levelName
                gameKey: page.model.gameKey
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "replace"
        design: ReplaceDialog {
            setup: page.model
        }
    }

    Connections {
        target: page.model

        function onRefused(control: string): void {
            page.focusOn(control);
        }
    }
}
