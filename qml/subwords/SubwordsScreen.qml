// A Subwords match being played.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

SessionPage {
    id: page

    required property SubwordsSession model
    readonly property SubwordsNarrator narrator: model.narrator
    readonly property bool playing: model.state === SubwordsSession.Playing
    readonly property bool watching: model.state === SubwordsSession.ComputerTyping

    function type(letter: string): void {
        model.type(letter);
        rack.forceActiveFocus();
    }

    component Command: Button {
        available: page.playing
        horizontalPadding: 2 * Theme.gap
        onActivated: rack.forceActiveFocus()
    }

    session: model
    title: narrator.title
    subtitle: narrator.subtitle
    rules: narrator.rules
    escapeText: playing && model.rack.word !== "" ? qsTr("Clear") : qsTr("Pause")
    actions: [
        Action { name: "letter"; text: qsTr("Type a letter"); letters: page.narrator.root; onTriggered: (step, typed) => page.type(typed) },
        Action { name: "backspace"; text: qsTr("Erase a letter"); onTriggered: page.model.erase() },
        Action { name: "enter"; text: qsTr("Enter the word"); featured: true; onTriggered: page.model.enter() },
        Action { name: "space"; text: qsTr("Shuffle"); featured: true; onTriggered: page.model.shuffle() },
        Action { name: "endTurn"; text: page.watching ? qsTr("Skip") : qsTr("End the turn"); featured: true; onTriggered: page.model.endTurn() },
        Action { name: "status"; text: qsTr("Time and scores"); onTriggered: page.model.sayStatus() },
        Action { name: "read"; text: qsTr("Spell"); featured: true; onTriggered: page.model.spellLetters() },
        Action { name: "readMore"; text: qsTr("Read both word lists"); onTriggered: page.narrator.readWords() }
    ]
    onPlayingChanged: {
        if (playing)
            rack.forceActiveFocus();
    }

    tools: Button {
        text: qsTr("Pause")
        onActivated: page.model.pause()
    }

    GridLayout {
        anchors.fill: parent
        columnSpacing: 2 * Theme.gap
        rowSpacing: Theme.gap

        ScrollPane {
            Layout.column: 1
            Layout.row: 0
            Layout.rowSpan: page.narrow ? 2 : 1
            Layout.preferredWidth: 0
            Layout.fillWidth: true
            Layout.fillHeight: true
            stretch: true
            spacing: (page.compact ? 0.5 : 2) * Theme.gap

            KeepingNotice {
                kept: page.model.kept
                successor: rack
            }

            GridLayout {
                Layout.alignment: Qt.AlignHCenter
                Layout.fillWidth: false
                columns: page.compact ? 2 : 1
                columnSpacing: 3 * Theme.gap
                rowSpacing: 2 * Theme.gap

                TimerRing {
                    objectName: "timer"
                    Layout.alignment: Qt.AlignCenter
                    implicitWidth: Math.min(Theme.scaled(page.compact ? 88 : 128), page.height / 5.5)
                    total: page.model.turnSeconds
                    watching: page.watching
                    remaining: page.model.secondsLeft
                }

                Heading {
                    objectName: "root"
                    Layout.alignment: Qt.AlignCenter
                    text: page.narrator.root || " "
                    font.pixelSize: page.compact ? Theme.scaled(24) : Theme.scaled(36)
                    font.capitalization: Font.AllUppercase
                    font.letterSpacing: 3
                }
            }

            Rack {
                id: rack
                Layout.fillWidth: true
                focus: true
                game: page.model
                largestPitch: Math.min(Theme.scaled(page.compact ? 64 : 80), page.height / 7)
            }

            Label {
                objectName: "status"
                Layout.fillWidth: true
                // It keeps its height, or a long text would move the buttons.
                Layout.preferredHeight: Math.ceil(2.5 * Theme.bodySize)
                fontSizeMode: Text.VerticalFit
                minimumPixelSize: Theme.captionSize
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                text: page.narrator.status || " "
                color: page.narrator.refusing ? Theme.warning : Theme.text
                font.weight: Font.Medium
            }

            WrapRow {
                Layout.alignment: Qt.AlignHCenter
                Layout.preferredWidth: Math.min(naturalWidth, rack.width)
                spacing: Theme.gap

                Command {
                    visible: !page.watching
                    text: qsTr("Enter Word")
                    primary: true
                    onActivated: page.model.enter()
                }

                Command {
                    visible: !page.watching
                    text: qsTr("Erase")
                    takesRunsOfClicks: true
                    takesDoubleTaps: true
                    // A screen reader echoes only what a key deletes.
                    onActivated: {
                        Voice.sayOnce(page.model.rack.word.slice(-1).toUpperCase());
                        page.model.erase();
                    }
                }

                Command {
                    visible: !page.watching
                    text: qsTr("Shuffle")
                    onActivated: page.model.shuffle()
                }

                Command {
                    text: !page.watching ? qsTr("End Turn") : page.model.skipsToResults ? qsTr("Skip to Results") : qsTr("Skip")
                    available: page.playing || page.watching
                    onActivated: page.model.endTurn()
                }
            }
        }

        Repeater {
            model: page.narrator.ledgers

            Ledger {
                Layout.column: page.narrow ? 2 : 2 * index
                Layout.row: page.narrow ? index : 0
                Layout.preferredWidth: page.narrow ? 0.32 * page.width : 0.2 * page.width
                Layout.fillHeight: true
            }
        }
    }

    ScreenDialog {
        screen: page.model
        name: "handOver"
        design: HandOverDialog {
            game: page.model
            screenActions: page.helpActions
        }
    }

    ScreenDialog {
        screen: page.model
        name: "pause"
        design: SubwordsMenu {
            game: page.model
            over: false
            screenActions: page.helpActions
        }
    }

    ScreenDialog {
        screen: page.model
        name: "result"
        design: SubwordsMenu {
            game: page.model
            over: true
            screenActions: page.helpActions
        }
    }
}
