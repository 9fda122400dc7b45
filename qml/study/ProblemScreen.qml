// A puzzle, a step of a lesson, or a mistake to put right.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property ProblemModel model
    readonly property ReaderActions questions: ReaderActions {
        guide: page.model.guide
        onViewChanged: board.forceActiveFocus()
    }

    function act(notation: string): void {
        board.forceActiveFocus();
        model.play(notation);
    }

    function goOn(): void {
        board.forceActiveFocus();
        model.goOn();
    }

    screen: model
    title: model.title
    subtitle: model.heading
    rules: model.rules
    bare: Settings.largeBoard.on
    actions: [
        KeyHint { name: "arrows"; text: qsTr("Move the cursor") },
        KeyHint { name: "enter"; text: qsTr("Play"); featured: true; control: board },
        KeyHint { name: "token"; text: qsTr("Choose from the tray"); enabled: tray.tokens.count > 0 },
        Action { name: "typeMove"; text: qsTr("Type a move"); onTriggered: status.beginTyping() },
        Action { name: "pass"; text: qsTr("Pass"); enabled: page.model.input.actions.count > 0; onTriggered: page.act(page.model.input.actions.get(0).notation) },
        Action { name: "hint"; text: qsTr("Show the move"); featured: true; onTriggered: page.model.showMove() },
        Action { name: "onward"; text: page.model.onwardText; featured: true; onTriggered: page.goOn() },
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: page.model.sayStatus() },
        Action { name: "read"; text: qsTr("Read board"); onTriggered: page.model.guide.reader.readBoard() }
    ]
    trailingActions: Array.from(questions.jumpActions).concat(Array.from(questions.questionActions), Array.from(questions.viewActions))

    RowLayout {
        anchors.fill: parent
        spacing: 2 * Theme.gap

        ColumnLayout {
            spacing: Theme.gap

            Board {
                id: board
                objectName: "board"
                Layout.fillWidth: true
                Layout.fillHeight: true
                focus: true
                input: page.model.input
                moveBox: status.box
                mover: page.model.mover
                moverArt: page.model.moverArt
            }

            Tray {
                id: tray
                Layout.fillWidth: true
                input: page.model.input
                mover: page.model.mover
                onFinished: board.forceActiveFocus()
            }
        }

        Card {
            Layout.preferredWidth: Math.min(0.5 * page.width, Theme.scaled(340))
            Layout.fillHeight: true

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: 2 * Theme.gap
                spacing: Theme.gap

                ScrollPane {
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    Paragraph {
                        objectName: "task"
                        text: page.model.task
                        font.pixelSize: page.compact ? Theme.bodySize : Theme.leadSize
                    }

                    StatusLine {
                        id: status
                        Layout.fillWidth: true
                        stacked: true
                        guide: page.model.guide
                        actions: page.ownActions.concat(page.helpActions)
                        status: page.model.status
                        spokenStatus: page.model.spokenStatus
                        refusesMove: page.model.refusing
                        howToMove: page.model.solved ? "" : page.model.howToType
                        onTypingEnded: board.forceActiveFocus()
                        onReadingEnded: board.forceActiveFocus()
                    }
                }

                Flow {
                    Layout.fillWidth: true
                    Layout.margins: Theme.ringReach
                    spacing: Theme.gap

                    MoveButtons {
                        input: page.model.input
                        onChosen: notation => page.act(notation)
                    }

                    SideTool {
                        text: qsTr("Show Move")
                        available: !page.model.solved
                        onActivated: page.model.showMove()
                    }

                    SideTool {
                        text: page.model.onwardText
                        primary: page.model.solved
                        onActivated: page.goOn()
                    }
                }
            }
        }
    }

    Connections {
        target: page.model.guide.jumps

        function onJumped(): void {
            board.forceActiveFocus();
        }
    }

    ScreenDialog {
        screen: page.model
        name: "promotion"
        design: PromotionDialog {
            input: page.model.input
            onChosen: notation => page.model.play(notation)
        }
    }
}
