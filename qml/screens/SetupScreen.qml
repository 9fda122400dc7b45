// The players and options of a match, beside the game's rules.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property SetupModel setup: App.setup
    readonly property bool wide: !narrow
    readonly property string problem: setup.hasTeams ? App.triviaSetup.problem : setup.problem

    function sayProblem(): void {
        App.sound.error();
        App.voice.say(problem);
    }

    title: setup.title
    subtitle: qsTr("Setup")
    rules: setup.rules
    keys: [
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Move"); featured: true },
        KeyHint { keys: qsTr("Left, Right"); action: qsTr("Change"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: page.setup.solo ? qsTr("Start") : qsTr("Start, or edit a name"); featured: true },
        KeyHint { keys: qsTr("Ctrl+O"); action: qsTr("Open a game file"); applies: page.setup.hasFileFormat }
    ]
    Keys.onReturnPressed: setup.start()
    Keys.onEnterPressed: setup.start()
    Keys.onPressed: event => {
        if (event.matches(StandardKey.Open) && setup.hasFileFormat) // qmllint disable
            App.navigator.go(Navigator.OpenFile);
    }

    tools: Button {
        visible: page.setup.hasFileFormat
        text: qsTr("Open Game File")
        onActivated: App.navigator.go(Navigator.OpenFile)
    }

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
                Layout.preferredWidth: Theme.scaled(page.setup.level.names.length > 4 || page.setup.variant.names.length > 4 ? 640 : page.setup.solo ? 460 : page.compact ? 548 : 580)
                spacing: (page.compact || page.setup.clock.names.length > 1 ? 1.25 : 2.5) * Theme.gap

                Label {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: page.setup.origin
                    color: Theme.accent
                }

                ChoiceRow {
                    label: qsTr("Game mode")
                    choice: page.setup.mode
                }

                FormRow {
                    visible: page.setup.twoSided
                    label: firstName.label

                    NameField {
                        id: firstName
                        objectName: "firstName"
                        Layout.fillWidth: true
                        Layout.maximumWidth: Theme.scaled(390)
                        label: page.setup.againstComputer ? qsTr("Your name") : qsTr("Player 1")
                        name: page.setup.firstName
                        onRenamed: name => page.setup.firstName = name
                    }
                }

                FormRow {
                    visible: page.setup.twoSided
                    label: secondName.label

                    NameField {
                        id: secondName
                        objectName: "secondName"
                        Layout.fillWidth: true
                        Layout.maximumWidth: Theme.scaled(390)
                        label: page.setup.againstComputer ? qsTr("Opponent") : qsTr("Player 2")
                        name: page.setup.secondName
                        onRenamed: name => page.setup.secondName = name
                    }
                }

                ChoiceRow {
                    label: qsTr("Level")
                    choice: page.setup.level
                    applies: page.setup.againstComputer
                }

                FormRow {
                    visible: page.setup.againstEngine
                    label: engineCommand.label

                    TextField {
                        id: engineCommand
                        objectName: "engineCommand"
                        Layout.fillWidth: true
                        label: qsTr("Command")
                        placeholderText: qsTr("A program and its options")
                        text: page.setup.engineCommand
                        onTextEdited: page.setup.engineCommand = text
                    }
                }

                ChoiceRow {
                    label: page.setup.againstComputer ? qsTr("Your side") : qsTr("Player 1's side")
                    choice: page.setup.side
                    applies: page.setup.twoSided
                }

                ChoiceRow {
                    label: page.setup.realTime ? qsTr("Pace") : qsTr("Variant")
                    choice: page.setup.variant
                    note: page.setup.variantNote
                }

                FormRow {
                    visible: page.setup.variantNote !== ""
                    label: ""

                    Label {
                        objectName: "variantNote"
                        Layout.fillWidth: true
                        text: page.setup.variantNote
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }

                SoloChoices {
                    visible: page.setup.solo && offersAny
                    spacing: form.spacing
                }

                TriviaChoices {
                    visible: page.setup.hasTeams
                    spacing: form.spacing
                    onRefused: page.sayProblem()
                }

                ChoiceRow {
                    label: qsTr("Handicap")
                    choice: page.setup.handicap
                }

                ChoiceRow {
                    label: qsTr("Match")
                    choice: page.setup.format
                }

                ChoiceRow {
                    label: qsTr("Time")
                    choice: page.setup.clock
                }

                FormRow {
                    visible: page.setup.hasAudioGuide
                    label: App.settings.audioGuide.name

                    Toggle {
                        setting: App.settings.audioGuide
                        takesEnter: false
                    }

                    Button {
                        visible: !page.setup.solo
                        text: qsTr("Practise")
                        Accessible.description: qsTr("A one-minute lesson in playing by ear.")
                        onActivated: page.setup.practise()
                    }
                }

                FormRow {
                    label: ""

                    RowLayout {
                        spacing: 2 * Theme.gap

                        Button {
                            Layout.preferredWidth: Theme.scaled(180)
                            text: page.setup.solo ? qsTr("Start Game") : qsTr("Start Match")
                            primary: true
                            focus: true
                            Accessible.description: page.setup.origin
                            onActivated: page.setup.start()
                        }

                        Button {
                            visible: page.setup.solo
                            text: qsTr("Practise")
                            Accessible.description: qsTr("With endless lives, and no score or progress kept.")
                            onActivated: page.setup.practise()
                        }

                        Label {
                            objectName: "problem"
                            Layout.fillWidth: true
                            text: page.problem
                            color: Theme.warning
                            font.pixelSize: Theme.smallSize
                        }
                    }
                }

                TopTen {
                    Layout.topMargin: Theme.gap
                    rows: App.soloSetup.topTen
                }
            }

            RulesCard {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: page.wide ? 0 : implicitHeight
                rules: page.setup.rules
                opponent: page.setup.hasTeams ? App.triviaSetup.opponent : page.setup.againstComputer ? page.setup.opponent : ""
                levelName: page.setup.hasTeams ? App.triviaSetup.levelName : page.setup.level.name
                gameKey: page.setup.gameKey
            }
        }
    }

    DialogSlot {
        id: replacing
        design: ReplaceDialog {
            gameKey: page.setup.gameKey
        }
    }

    Connections {
        target: App.kept

        function onReplacementAsked(): void {
            replacing.open();
        }
    }

    Connections {
        target: page.setup

        function onNameRefused(player: int): void {
            (player === 1 ? firstName : secondName).forceActiveFocus();
            page.sayProblem();
        }

        function onEngineRefused(): void {
            engineCommand.forceActiveFocus();
            page.sayProblem();
        }
    }
}
