// A game of Trivia being played.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

SessionPage {
    id: page

    required property TriviaSession model
    readonly property TriviaView view: model.view
    readonly property bool waits: model.state !== TriviaSession.Idle && model.state !== TriviaSession.Asking && model.state !== TriviaSession.Choosing

    function followTheGame(): void {
        if (model.dialogs.length > 0)
            return;
        if (model.state === TriviaSession.Choosing)
            options.focusRow(0);
        else if (model.state === TriviaSession.Asking)
            card.question.forceActiveFocus();
        else
            onwards.forceActiveFocus();
    }

    session: model
    title: qsTr("Trivia")
    subtitle: view.subtitle
    rules: view.rules
    leaveTitle: model.timed ? qsTr("Paused") : qsTr("Leave this match?")
    escapeText: qsTr("Leave")
    actions: [
        Action { name: "answerByLetter"; text: qsTr("Answer"); featured: page.model.state === TriviaSession.Asking; onTriggered: choice => page.model.answer(choice) },
        Action { name: "answerByNumber"; text: qsTr("Answer"); onTriggered: choice => page.model.answer(choice) },
        KeyHint { name: "upDown"; text: qsTr("Choose"); featured: true },
        KeyHint { name: "enter"; text: qsTr("Go on"); featured: true },
        Action { name: "skip"; text: qsTr("Skip the computer's turn"); enabled: page.view.hasWheel; onTriggered: page.model.skip() },
        Action { name: "status"; text: qsTr("Time and scores"); onTriggered: page.model.sayStatus() },
        Action { name: "read"; text: qsTr("Read the question"); featured: page.view.question !== ""; onTriggered: page.model.sayQuestion() },
        Action { name: "readMore"; text: qsTr("Read every team's standing"); onTriggered: page.model.sayTeams() }
    ]

    tools: Button {
        text: page.model.timed ? qsTr("Pause") : qsTr("Leave")
        onActivated: page.model.escape()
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
                id: wheel
                Layout.fillWidth: true
                Layout.fillHeight: true
                view: page.view
                current: options.current
                onAimedAt: option => options.focusRow(option)
                onChosen: option => page.model.choose(option)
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
                    kept: page.model.kept
                    successor: onwards
                }

                QuestionPanel {
                    id: card
                    visible: page.view.question !== ""
                    game: page.model
                    compact: page.compact
                }

                RowLayout {
                    visible: page.model.status !== ""
                    spacing: 2 * Theme.gap

                    Die {
                        Layout.alignment: Qt.AlignTop
                        visible: page.model.state === TriviaSession.Choosing
                        face: page.view.die
                    }

                    Label {
                        objectName: "status"
                        Layout.fillWidth: true
                        text: page.model.status
                        font.pixelSize: card.visible ? Theme.scaled(page.compact ? 14 : 16) : Theme.scaled(page.compact ? 17 : 21)
                        font.weight: Font.Medium
                    }
                }

                OptionList {
                    id: options
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    visible: page.model.state === TriviaSession.Choosing
                    game: page.model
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
                    text: page.model.state === TriviaSession.Watching ? qsTr("Show the Answer") : page.view.action
                    primary: true
                    focus: true
                    onActivated: page.model.proceed()
                }

                Button {
                    visible: page.model.canSkip
                    text: qsTr("Skip")
                    Accessible.description: qsTr("Skip the computer's turn")
                    onActivated: page.model.skip()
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
        target: page.model

        function onStepped(): void {
            page.followTheGame();
        }
    }

    ScreenDialog {
        screen: page.model
        name: "result"
        design: GameMenu {
            id: result

            session: page.model
            over: true
            spared: page.view.hasWheel ? wheel : null
            restartText: page.view.teams.count === 1 ? qsTr("Play Again") : qsTr("Rematch")
            title: page.view.headline
            spoken: Words.paragraph([page.view.scores, page.model.scoreNews, page.model.recorder.ratingNews])
            screenActions: page.helpActions

            Label {
                Layout.fillWidth: true
                text: Words.paragraph([page.view.scores, page.model.scoreNews])
            }

            SaveStatus {
                recorder: page.model.recorder
                successor: result.firstFocus
            }
        }
    }
}
