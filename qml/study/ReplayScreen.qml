// A finished match, step by step, with the computer's review on request.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property ReplayModel model
    readonly property ReaderActions questions: ReaderActions {
        reader: page.model.reader
        board: page.model.input.board
    }
    /// Shown in place of the status until the next step.
    property string news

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
    actions: [
        KeyHint { name: "arrows"; text: qsTr("Step"); featured: true; control: frames },
        KeyHint { name: "ends"; text: qsTr("The start or the end") },
        Action { name: "page"; text: qsTr("Step, also from the board"); onTriggered: step => page.stepBy(step) },
        Action { name: "variation"; text: qsTr("Other lines"); featured: true; enabled: page.model.annotated; onTriggered: step => page.model.stepBranch(step) },
        Action { name: "backspace"; text: qsTr("Leave the variation"); enabled: page.model.annotated; onTriggered: page.model.leaveVariation() },
        Action { name: "review"; text: qsTr("Review"); featured: true; onTriggered: page.model.review() },
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: page.model.sayStatus() },
        Action { name: "read"; text: qsTr("Read board"); featured: !page.model.annotated; onTriggered: page.model.readBoard() },
        Action { name: "save"; text: qsTr("Save to a file"); enabled: page.model.hasFileFormat; onTriggered: page.model.askToSave() }
    ]
    sharingActions: copying.actions
    trailingActions: questions.actions

    tools: [
        Button {
            text: qsTr("Previous")
            takesRunsOfClicks: true
            available: page.model.index > 0
            onActivated: page.stepBy(-1)
        },
        Button {
            text: qsTr("Next")
            takesRunsOfClicks: true
            available: page.model.index < frames.count - 1
            onActivated: page.stepBy(1)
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
            Layout.preferredWidth: Math.min(0.55 * page.width, Theme.scaled(notes.visible ? 270 : 340))
            Layout.fillHeight: true

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: 1.5 * Theme.gap
                anchors.rightMargin: Theme.gap / 2
                spacing: Theme.gap

                FrameList {
                    id: frames
                    objectName: "frames"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    focus: true
                    replay: page.model
                    expandsCurrent: page.narrow
                    onCurrentIndexChanged: page.news = ""
                }

                Label {
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.gap
                    Layout.rightMargin: Theme.gap
                    visible: text !== "" && !page.narrow
                    text: page.model.reviewStatus
                    font.pixelSize: Theme.smallSize
                }

                WrapRow {
                    Layout.fillWidth: true
                    Layout.margins: Theme.ringReach
                    visible: page.model.hasFileFormat
                    spacing: Theme.gap

                    Button {
                        visible: page.model.fromFile
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Play On")
                        available: page.model.canPlayOn
                        Accessible.description: qsTr("Sets up a match from this position.")
                        onActivated: page.model.playOn()
                    }

                    Button {
                        visible: page.narrow && page.model.annotated
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Other Line")
                        available: page.model.branches.names.length > 0
                        onActivated: page.model.stepBranch(1)
                    }

                    Button {
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Flip")
                        onActivated: page.model.reader.flip()
                    }

                    Button {
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Save")
                        onActivated: page.model.askToSave()
                    }

                    Button {
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Copy")
                        onActivated: page.model.openDialog("copy")
                    }
                }

                ProgressBar {
                    objectName: "progress"
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.gap
                    Layout.rightMargin: 2 * Theme.gap
                    visible: page.model.reviewing
                    label: qsTr("Review")
                    value: page.model.progress
                }
            }
        }

        ColumnLayout {
            spacing: Theme.gap

            Board {
                objectName: "board"
                Layout.fillWidth: true
                Layout.fillHeight: true
                input: page.model.input
                marks: page.model.marks
            }

            Label {
                objectName: "status"
                Layout.fillWidth: true
                Layout.minimumHeight: 3 * font.pixelSize
                visible: !page.narrow
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                text: page.news || page.model.status
                font.weight: Font.Medium
            }
        }

        NotesPanel {
            id: notes
            Layout.preferredWidth: Math.min(0.26 * page.width, Theme.scaled(360))
            Layout.fillHeight: true
            visible: page.model.annotated && !page.narrow
            replay: page.model
            onDone: frames.forceActiveFocus()
        }
    }

    Connections {
        target: page.model

        // Orca is silent when the name of the focused item changes.
        function onLineChanged(hasMoved: bool): void {
            page.news = "";
            if (!hasMoved || !frames.activeFocus)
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
