// A finished match, step by step, with the computer's review on request.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property ReplayModel model
    readonly property ReaderActions questions: ReaderActions {
        guide: page.model.guide
        onViewChanged: page.resting.forceActiveFocus()
    }
    /// All but the board is in one column.
    readonly property bool oneColumn: narrow || bare
    /// The list or the board, whichever had the focus last.
    property Item resting: frames
    /// Shown in place of the status until the next step.
    property string news
    // These are for the analysis board, which adds to this screen.
    readonly property Item boardItem: board
    property bool editable
    property int mover: -1
    property string moverArt
    property alias underBoard: boardColumn.data
    property alias overNotes: searchSlot.data
    property string howToMove
    property string problem

    signal drawn(point from, point to)

    /// The list speaks for itself while it has the focus.
    function stepBy(steps: int): void {
        frames.moveTo(model.index + steps);
        if (!frames.activeFocus)
            model.sayStatus();
    }

    function report(text: string): void {
        news = text;
        Voice.say(text);
    }

    screen: model
    title: model.title
    subtitle: qsTr("Replay")
    rules: model.rules
    bare: Settings.largeBoard.on
    actions: [
        KeyHint { name: "arrows"; text: qsTr("Step"); featured: true; control: frames },
        KeyHint { name: "ends"; text: qsTr("The start or the end") },
        Action { name: "page"; text: qsTr("Step, also from the board"); onTriggered: step => page.stepBy(step) },
        Action { name: "variation"; text: qsTr("Other lines"); featured: true; enabled: page.model.annotated; onTriggered: step => page.model.stepBranch(step) },
        Action { name: "backspace"; text: qsTr("Leave the variation"); enabled: page.model.annotated; onTriggered: page.model.leaveVariation() },
        Action { name: "review"; text: qsTr("Review"); featured: true; onTriggered: page.model.review() },
        Action { name: "mistake"; text: qsTr("Mistakes"); onTriggered: step => page.model.stepToMistake(step) },
        Action { name: "retry"; text: qsTr("Try again"); onTriggered: page.model.retry() },
        Action { name: "analyse"; text: qsTr("Analyse"); enabled: page.model.canAnalyse; onTriggered: page.model.analyse() },
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: page.model.sayStatus() },
        Action { name: "read"; text: qsTr("Read board"); featured: !page.model.annotated; onTriggered: page.model.reader.readBoard() },
        Action { name: "estimate"; text: qsTr("Estimate the score"); enabled: page.model.reader.canEstimate; onTriggered: page.model.reader.estimate() },
        Action { name: "typeMove"; text: page.editable ? qsTr("Type a move") : qsTr("Type a command"); onTriggered: status.beginTyping() },
        Action { name: "save"; text: qsTr("Save to a file"); enabled: page.model.hasFileFormat; onTriggered: page.model.askToSave() }
    ]
    sharingActions: copying.actions
    trailingActions: Array.from(questions.jumpActions).concat(Array.from(questions.questionActions), Array.from(questions.viewActions))

    component Step: Button {
        required property int by

        text: by < 0 ? qsTr("Previous") : qsTr("Next")
        takesRunsOfClicks: true
        available: page.model.index + by >= 0 && page.model.index + by < frames.count
        onActivated: page.stepBy(by)
    }

    component NextMistake: Button {
        horizontalPadding: 1.5 * Theme.gap
        text: qsTr("Next Mistake")
        takesRunsOfClicks: true
        onActivated: page.model.stepToMistake(1)
    }

    component TryAgain: Button {
        horizontalPadding: 1.5 * Theme.gap
        text: qsTr("Try Again")
        available: page.model.canRetry
        Accessible.description: qsTr("Goes back before this move, for you to find a better one.")
        onActivated: page.model.retry()
    }

    tools: [
        Step {
            by: -1
        },
        Step {
            by: 1
        },
        Button {
            visible: page.model.canAnalyse || page.editable
            text: page.editable ? qsTr("Edit") : qsTr("Analyse")
            onActivated: page.editable ? page.model.openDialog("edit") : page.model.analyse()
        },
        Button {
            text: qsTr("Review")
            primary: true
            onActivated: page.model.review()
        }
    ]

    RowLayout {
        anchors.fill: parent
        spacing: 2 * Theme.gap

        Card {
            Layout.preferredWidth: page.bare ? Math.min(0.42 * page.width, Theme.scaled(280)) : Math.min(0.55 * page.width, Theme.scaled(aside.visible ? 270 : 340))
            Layout.fillHeight: true

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: 1.5 * Theme.gap
                anchors.rightMargin: Theme.gap / 2
                spacing: Theme.gap

                GridLayout {
                    Layout.margins: Theme.ringReach
                    visible: page.bare
                    columns: 2

                    Button {
                        Layout.columnSpan: 2
                        Layout.fillWidth: true
                        text: qsTr("Normal View")
                        onActivated: page.questions.toggleLargeBoard()
                    }

                    Step {
                        Layout.fillWidth: true
                        horizontalPadding: Theme.gap
                        by: -1
                    }

                    Step {
                        Layout.fillWidth: true
                        horizontalPadding: Theme.gap
                        by: 1
                    }
                }

                Notice {
                    text: page.problem
                }

                FrameList {
                    id: frames
                    objectName: "frames"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    focus: true
                    replay: page.model
                    expandsCurrent: page.oneColumn
                    onCurrentIndexChanged: page.news = ""
                    onActiveFocusChanged: page.resting = activeFocus ? frames : page.resting
                }

                Item {
                    id: statusBeside
                    Layout.fillWidth: true
                    Layout.margins: Theme.ringReach
                    implicitHeight: status.implicitHeight
                    visible: page.oneColumn && (status.typing || status.news !== "")
                }

                Label {
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.gap
                    Layout.rightMargin: Theme.gap
                    visible: text !== "" && !page.narrow && !review.visible
                    text: page.model.reviewer.headline
                    font.pixelSize: Theme.smallSize
                }

                WrapRow {
                    Layout.fillWidth: true
                    Layout.margins: Theme.ringReach
                    visible: !page.bare
                    spacing: Theme.gap

                    Button {
                        visible: page.model.fromFile && !page.editable
                        horizontalPadding: 1.5 * Theme.gap
                        text: qsTr("Play On")
                        available: page.model.canPlayOn
                        Accessible.description: qsTr("Sets up a match from this position.")
                        onActivated: page.model.playOn()
                    }

                    Button {
                        visible: page.narrow && page.model.annotated
                        horizontalPadding: 1.5 * Theme.gap
                        text: qsTr("Other Line")
                        available: page.model.branches.names.length > 0
                        onActivated: page.model.stepBranch(1)
                    }

                    NextMistake {
                        visible: page.model.reviewer.begun && !review.visible
                    }

                    TryAgain {
                        visible: page.model.reviewer.begun && !review.visible
                    }

                    Button {
                        visible: page.model.input.board.flippable
                        horizontalPadding: 1.5 * Theme.gap
                        text: qsTr("Flip")
                        onActivated: page.model.reader.flip()
                    }

                    Button {
                        visible: page.model.hasFileFormat
                        horizontalPadding: 1.5 * Theme.gap
                        text: qsTr("Save")
                        onActivated: page.model.askToSave()
                    }

                    Button {
                        visible: page.model.hasFileFormat
                        horizontalPadding: 1.5 * Theme.gap
                        text: qsTr("Copy")
                        onActivated: page.model.openDialog("copy")
                    }

                    LargeBoardTool {
                        width: implicitWidth
                        squeezes: false
                        horizontalPadding: 1.5 * Theme.gap
                        onActivated: page.questions.toggleLargeBoard()
                    }
                }

                ProgressBar {
                    objectName: "progress"
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.gap
                    Layout.rightMargin: 2 * Theme.gap
                    visible: page.model.reviewer.running
                    label: qsTr("Review")
                    value: page.model.reviewer.progress
                }
            }
        }

        ColumnLayout {
            spacing: Theme.gap

            Board {
                id: board
                objectName: "board"
                Layout.fillWidth: true
                Layout.fillHeight: true
                input: page.model.input
                moveBox: status.box
                marks: page.model.marks
                mover: page.mover
                moverArt: page.moverArt
                drawable: page.editable
                onDrawn: (from, to) => page.drawn(from, to)
                onActiveFocusChanged: page.resting = activeFocus ? board : page.resting
            }

            ColumnLayout {
                id: boardColumn
                visible: page.editable && page.model.input.board.tray.count > 0
                Layout.fillHeight: false
            }

            Item {
                id: statusBelow
                Layout.fillWidth: true
                implicitHeight: Math.max(status.implicitHeight, 3 * Theme.bodySize)
                visible: !page.oneColumn
            }
        }

        ColumnLayout {
            id: aside
            Layout.fillWidth: false
            Layout.preferredWidth: Math.min(0.26 * page.width, Theme.scaled(360))
            visible: !page.oneColumn && (page.model.annotated || page.model.reviewer.begun)
            spacing: Theme.gap

            ReviewPanel {
                id: review
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: page.model.reviewer.begun && !page.editable
                replay: page.model
                onPointedAt: index => page.stepBy(index - page.model.index)

                NextMistake {}

                TryAgain {}
            }

            ColumnLayout {
                id: searchSlot
                visible: page.editable
            }

            NotesPanel {
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: page.model.annotated
                replay: page.model
                onDone: frames.forceActiveFocus()
            }
        }
    }

    StatusLine {
        id: status
        parent: page.oneColumn ? statusBeside : statusBelow
        width: page.oneColumn ? statusBeside.width : statusBelow.width
        stacked: page.oneColumn
        wraps: true
        howToMove: page.howToMove
        guide: page.model.guide
        actions: page.ownActions.concat(page.helpActions)
        // In one column the list's current row says it.
        status: page.news || (page.oneColumn ? "" : page.model.status)
        onTypingEnded: page.resting.forceActiveFocus()
        onReadingEnded: page.resting.forceActiveFocus()
    }

    Connections {
        target: page.model.guide.jumps

        function onJumped(): void {
            board.forceActiveFocus();
        }
    }

    Connections {
        target: page.model

        // Orca is silent when the name of the focused item changes.
        function onJumped(hasMoved: bool): void {
            page.news = "";
            const listSaysIt = frames.activeFocus || (status.typing && page.resting === frames);
            if (!hasMoved || !listSaysIt)
                page.model.sayStatus();
        }
    }

    ScreenDialog {
        screen: page.model
        name: "save"
        design: SaveGameDialog {
            saver: page.model.saver
            onSaved: news => page.report(news)
        }
    }

    Copying {
        id: copying
        screen: page.model
        copier: page.model.copier
        offered: page.model.hasFileFormat
        onCopied: news => page.report(news)
    }
}
