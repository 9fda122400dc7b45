// A finished match, step by step, with the computer's review on request.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property ReplayModel replay: App.replay
    readonly property ReaderKeys readerKeys: ReaderKeys {
        reader: page.replay.reader
        board: page.replay.input.board
    }
    /// Shown in place of the status until the next step.
    property string news

    function save(): void {
        replay.prepareSave();
        saving.open();
    }

    /// The list speaks for itself while it has the focus.
    function stepBy(steps: int): void {
        frames.moveTo(replay.index + steps);
        if (!frames.activeFocus)
            replay.sayStatus();
    }

    function handleKey(event: var): void {
        if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
            stepBy(event.key === Qt.Key_PageUp ? -1 : 1);
        else if (event.key === Qt.Key_F2)
            replay.sayStatus();
        else if (event.key === Qt.Key_F3)
            replay.readBoard();
        else if (event.key === Qt.Key_F5)
            replay.review();
        else if (event.key === Qt.Key_S && event.modifiers & Qt.ControlModifier && replay.hasFileFormat)
            save();
        else if (!readerKeys.handle(event))
            return;
        event.accepted = true;
    }

    title: replay.title
    subtitle: qsTr("Replay")
    rules: replay.rules
    keys: [
        KeyHint { keys: qsTr("Arrows"); action: qsTr("Step"); featured: true },
        KeyHint { keys: qsTr("Home, End"); action: qsTr("The start or the end") },
        KeyHint { keys: qsTr("Page Up, Down"); action: qsTr("Step, also from the board") },
        KeyHint { keys: "F5"; action: qsTr("Review"); featured: true },
        KeyHint { keys: "F2"; action: qsTr("Status"); featured: true },
        KeyHint { keys: "F3"; action: qsTr("Read board"); featured: true },
        KeyHint { keys: qsTr("Ctrl+S"); action: qsTr("Save to a file"); applies: page.replay.hasFileFormat }
    ]
    trailingKeys: readerKeys.hints
    Keys.onPressed: event => handleKey(event)

    tools: [
        Button {
            text: qsTr("Previous")
            takesRunsOfClicks: true
            available: page.replay.index > 0
            onActivated: page.stepBy(-1)
        },
        Button {
            text: qsTr("Next")
            takesRunsOfClicks: true
            available: page.replay.index < frames.count - 1
            onActivated: page.stepBy(1)
        },
        Button {
            text: qsTr("Review")
            primary: true
            onActivated: page.replay.review()
        }
    ]

    RowLayout {
        anchors.fill: parent
        spacing: 2 * Theme.gap

        Card {
            Layout.preferredWidth: Math.min(0.55 * page.width, Theme.scaled(340))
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
                    replay: page.replay
                    expandsCurrent: page.narrow
                    onCurrentIndexChanged: page.news = ""
                }

                Label {
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.gap
                    Layout.rightMargin: Theme.gap
                    visible: text !== "" && !page.narrow
                    text: page.replay.reviewStatus
                    font.pixelSize: Theme.smallSize
                }

                WrapRow {
                    Layout.fillWidth: true
                    Layout.margins: Theme.ringReach
                    visible: page.replay.hasFileFormat
                    spacing: Theme.gap

                    Button {
                        visible: page.replay.fromFile
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Play On")
                        available: page.replay.canPlayOn
                        Accessible.description: qsTr("Sets up a match from this position.")
                        onActivated: page.replay.playOn()
                    }

                    Button {
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Flip")
                        onActivated: page.replay.reader.flip()
                    }

                    Button {
                        horizontalPadding: 2 * Theme.gap
                        text: qsTr("Save")
                        onActivated: page.save()
                    }
                }

                ProgressBar {
                    objectName: "progress"
                    Layout.fillWidth: true
                    Layout.leftMargin: Theme.gap
                    Layout.rightMargin: 2 * Theme.gap
                    visible: page.replay.reviewing
                    label: qsTr("Review")
                    value: page.replay.progress
                }
            }
        }

        ColumnLayout {
            spacing: Theme.gap

            Board {
                objectName: "board"
                Layout.fillWidth: true
                Layout.fillHeight: true
                input: page.replay.input
            }

            Label {
                objectName: "status"
                Layout.fillWidth: true
                Layout.minimumHeight: 3 * font.pixelSize
                visible: !page.narrow
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                text: page.news || page.replay.status
                font.weight: Font.Medium
            }
        }
    }

    DialogSlot {
        id: saving
        design: SaveGameDialog {
            onSaved: news => {
                page.news = news;
                App.voice.say(news);
            }
        }
    }
}
