// A game of Trivia being played.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property TriviaModel game: App.trivia
    readonly property QuizView view: game.view
    readonly property bool waits: game.state !== TriviaModel.Asking && game.state !== TriviaModel.Choosing
    readonly property bool windowIsActive: Window.active

    function choiceFor(event: var): int {
        const letter = event.key >= Qt.Key_A && event.key <= Qt.Key_D;
        return letter ? event.key - Qt.Key_A : event.key >= Qt.Key_1 && event.key <= Qt.Key_4 ? event.key - Qt.Key_1 : -1;
    }

    function handleKey(event: var): bool {
        if (event.key === Qt.Key_F2)
            game.sayStatus();
        else if (event.key === Qt.Key_F3)
            event.modifiers & Qt.ShiftModifier ? game.sayTeams() : game.sayQuestion();
        else if (event.key === Qt.Key_S && game.canSkip)
            game.skip();
        else if (choiceFor(event) >= 0 && !event.isAutoRepeat && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)))
            game.answer(choiceFor(event));
        else
            return false;
        return true;
    }

    function followTheGame(): void {
        if (game.paused || game.state === TriviaModel.Over || helpIsOpen)
            return;
        if (game.state === TriviaModel.Choosing)
            options.focusFirst();
        else if (game.state === TriviaModel.Asking)
            card.question.forceActiveFocus();
        else
            onwards.forceActiveFocus();
    }

    function stopTheClock(): void {
        if (game.timed)
            game.pause();
    }

    title: qsTr("Trivia")
    subtitle: view.subtitle
    rules: view.rules
    showsBack: false
    handlesEscape: true
    escapeAction: qsTr("Leave")
    keys: [
        KeyHint { keys: qsTr("A–D"); action: qsTr("Answer"); featured: page.game.state === TriviaModel.Asking },
        KeyHint { keys: qsTr("1–4"); action: qsTr("Answer") },
        KeyHint { keys: qsTr("Up, Down"); action: qsTr("Choose"); featured: true },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Go on"); featured: true },
        KeyHint { keys: "S"; action: qsTr("Skip the computer's turn"); applies: page.view.hasWheel },
        KeyHint { keys: "F2"; action: qsTr("Time and scores") },
        KeyHint { keys: "F3"; action: qsTr("Read the question"); featured: page.view.question !== "" },
        KeyHint { keys: qsTr("Shift+F3"); action: qsTr("Read every team's standing") }
    ]
    Keys.onPressed: event => {
        if (handleKey(event))
            event.accepted = true;
    }
    onEscaped: game.pause()
    onHelpIsOpenChanged: stopTheClock()
    onWindowIsActiveChanged: {
        if (!windowIsActive && Window.window)
            stopTheClock();
    }

    tools: Button {
        text: page.game.timed ? qsTr("Pause") : qsTr("Leave")
        onActivated: page.game.pause()
    }

    GridLayout {
        anchors.fill: parent
        columnSpacing: (page.compact ? 1 : 2) * Theme.gap
        rowSpacing: Theme.gap

        ColumnLayout {
            Layout.column: page.narrow ? 0 : 1
            Layout.row: 0
            Layout.preferredWidth: (page.narrow ? 0.34 : 0.37) * page.width
            Layout.preferredHeight: 1
            Layout.fillWidth: false
            visible: page.view.hasWheel
            spacing: Theme.gap

            Wheel {
                Layout.fillWidth: true
                Layout.fillHeight: true
                view: page.view
                current: options.current
                onChosen: option => page.game.choose(option)
            }

            Legend {
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                visible: !page.narrow
                view: page.view
            }
        }

        ColumnLayout {
            Layout.column: 2
            Layout.row: 0
            Layout.rowSpan: page.narrow && page.view.hasWheel ? 2 : 1
            Layout.preferredWidth: 0
            Layout.fillWidth: true
            spacing: 0

            ScrollPane {
                Layout.fillWidth: true
                Layout.fillHeight: true
                spacing: (page.compact ? 1 : 2) * Theme.gap

                KeepingNotice {
                    successor: onwards
                }

                QuestionPanel {
                    id: card
                    visible: page.view.question !== ""
                    game: page.game
                    compact: page.compact
                }

                RowLayout {
                    visible: page.game.status !== ""
                    spacing: 2 * Theme.gap

                    Die {
                        Layout.alignment: Qt.AlignTop
                        visible: page.game.state === TriviaModel.Choosing
                        face: page.view.die
                    }

                    Label {
                        objectName: "status"
                        Layout.fillWidth: true
                        text: page.game.status
                        font.pixelSize: card.visible ? Theme.scaled(page.compact ? 14 : 16) : Theme.scaled(page.compact ? 17 : 21)
                        font.weight: Font.Medium
                    }
                }

                OptionList {
                    id: options
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    visible: page.game.state === TriviaModel.Choosing
                    game: page.game
                }
            }

            // Always in one place, and away from what a second click would choose.
            Flow {
                Layout.fillWidth: true
                Layout.margins: Theme.gap
                visible: page.waits
                spacing: 1.5 * Theme.gap

                Button {
                    id: onwards
                    objectName: "onwards"
                    text: page.game.state === TriviaModel.Watching ? qsTr("Show the Answer") : page.view.action
                    primary: true
                    focus: true
                    onActivated: page.game.proceed()
                }

                Button {
                    visible: page.game.canSkip
                    text: qsTr("Skip")
                    Accessible.description: qsTr("Skip the computer's turn")
                    onActivated: page.game.skip()
                }
            }
        }

        ScrollPane {
            id: teams
            Layout.column: 0
            Layout.row: page.narrow && page.view.hasWheel ? 1 : 0
            Layout.preferredWidth: page.narrow ? 0.34 * page.width : page.view.hasWheel ? Math.max(Theme.scaled(190), 0.17 * page.width) : 0.26 * page.width
            Layout.preferredHeight: 1
            Layout.fillHeight: true

            Column {
                spacing: Theme.gap

                Repeater {
                    model: page.view.teams

                    TeamCard {
                        width: teams.width - 2 * teams.padding
                        showsWedges: page.view.hasWheel
                        onActiveChanged: {
                            if (active)
                                teams.reveal(this);
                        }
                    }
                }
            }
        }
    }

    Connections {
        target: page.game

        function onStepped(): void {
            page.followTheGame();
        }
    }

    DialogSlot {
        wanted: page.game.paused && !page.helpIsOpen && !resigning.dialog
        design: WaysToLeave {
            title: page.game.timed ? qsTr("Paused") : qsTr("Leave this match?")
            offersResigning: page.game.resigners.length > 0
            onKept: page.game.keepForLater()
            onDiscarded: page.game.discard()
            onResignWanted: resigning.open()
            onStayed: page.game.resume()
        }
    }

    DialogSlot {
        id: resigning
        design: ResignDialog {
            resigners: page.game.resigners
            onResigned: team => page.game.resign(team)
        }
    }

    DialogSlot {
        wanted: page.game.state === TriviaModel.Over && !page.helpIsOpen
        design: GameMenu {
            id: result

            over: true
            solo: page.view.teams.count === 1
            title: page.view.headline
            spoken: Words.paragraph([page.view.scores, page.game.scoreNews])
            onRestarted: page.game.restart()
            onLeaveWanted: screen => App.navigator.go(screen)
            onKeyPassedOn: event => page.handleCommonKey(event)

            Label {
                Layout.fillWidth: true
                text: result.spoken
            }

            SaveStatus {
                successor: result.firstFocus
            }
        }
    }
}
