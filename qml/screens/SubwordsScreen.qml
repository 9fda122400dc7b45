// A Subwords match being played.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property SubwordsModel game: App.subwords
    readonly property SubwordsNarrator narrator: game.narrator
    readonly property bool playing: game.state === SubwordsModel.Playing
    readonly property bool watching: game.state === SubwordsModel.ComputerTyping
    readonly property bool waiting: game.state === SubwordsModel.HandOver || game.state === SubwordsModel.Over
    readonly property bool windowIsActive: Window.active
    readonly property bool asking: helpIsOpen || leaving.dialog !== null || resigning.dialog !== null || restarting.dialog !== null

    function handleKey(event: var): bool {
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.modifiers & (Qt.ControlModifier | Qt.MetaModifier) && !isEnter)
            return false;
        if (isEnter && event.modifiers & Qt.ControlModifier)
            game.endTurn();
        else if (event.key === Qt.Key_F2)
            game.sayStatus();
        else if (event.key === Qt.Key_F3)
            event.modifiers & Qt.ShiftModifier ? narrator.readWords() : game.spellLetters();
        else if (event.key === Qt.Key_Backspace)
            game.erase();
        else if (game.type(event.text))
            rack.forceActiveFocus();
        else
            return false;
        return true;
    }

    component Action: Button {
        available: page.playing
        horizontalPadding: 2 * Theme.gap
        onActivated: rack.forceActiveFocus()
    }

    title: narrator.title
    subtitle: narrator.subtitle
    rules: narrator.rules
    showsBack: false
    handlesEscape: true
    escapeAction: playing && game.rack.word !== "" ? qsTr("Clear") : qsTr("Pause")
    keys: [
        KeyHint { keys: qsTr("A–Z"); action: qsTr("Type a letter") },
        KeyHint { keys: qsTr("Backspace"); action: qsTr("Erase a letter") },
        KeyHint { keys: qsTr("Enter"); action: qsTr("Enter the word"); featured: true },
        KeyHint { keys: qsTr("Space"); action: qsTr("Shuffle"); featured: true },
        KeyHint { keys: qsTr("Ctrl+Enter"); action: page.watching ? qsTr("Skip") : qsTr("End the turn"); featured: true },
        KeyHint { keys: "F2"; action: qsTr("Time and scores") },
        KeyHint { keys: "F3"; action: qsTr("Spell"); featured: true },
        KeyHint { keys: qsTr("Shift+F3"); action: qsTr("Read both word lists") }
    ]
    Keys.onPressed: event => {
        if (handleKey(event))
            event.accepted = true;
    }
    onEscaped: {
        if (!game.clearWord())
            game.pause();
    }
    onHelpIsOpenChanged: game.pause()
    onWindowIsActiveChanged: {
        if (!windowIsActive && Window.window)
            game.pause();
    }
    onPlayingChanged: {
        if (playing)
            rack.forceActiveFocus();
    }

    tools: Button {
        text: qsTr("Pause")
        onActivated: page.game.pause()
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
                    total: page.game.turnSeconds
                    watching: page.watching
                    remaining: page.game.secondsLeft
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
                game: page.game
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

                Action {
                    visible: !page.watching
                    text: qsTr("Enter Word")
                    primary: true
                    onActivated: page.game.enter()
                }

                Action {
                    visible: !page.watching
                    text: qsTr("Erase")
                    takesRunsOfClicks: true
                    onActivated: page.game.erase()
                }

                Action {
                    visible: !page.watching
                    text: qsTr("Shuffle")
                    onActivated: page.game.shuffle()
                }

                Action {
                    text: !page.watching ? qsTr("End Turn") : page.game.skipsToResults ? qsTr("Skip to Results") : qsTr("Skip")
                    available: page.playing || page.watching
                    onActivated: page.game.endTurn()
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

    // Whoever was typing as time ran out must not press a button of the next panel by accident.
    Timer {
        id: breath

        property bool taken: true

        interval: 900
        running: page.waiting && !taken
        onTriggered: taken = true
    }

    Connections {
        target: page.game

        function onChanged(): void {
            if (page.game.state === SubwordsModel.Playing || page.game.state === SubwordsModel.ComputerTyping)
                breath.taken = false;
            else if (page.game.state === SubwordsModel.Idle)
                breath.taken = true;
        }
    }

    DialogSlot {
        wanted: page.game.state === SubwordsModel.HandOver && breath.taken && !page.asking
        design: HandOverDialog {
            game: page.game
            onKeyPassedOn: event => page.handleCommonKey(event)
            onLeaveWanted: leaving.open()
        }
    }

    DialogSlot {
        id: leaving
        design: WaysToLeave {
            onKept: page.game.keepForLater()
            onDiscarded: page.game.discard()
            onResignWanted: resigning.open()
        }
    }

    DialogSlot {
        id: resigning
        design: ResignDialog {
            resigners: page.game.resigners
            onResigned: side => page.game.resign(side)
        }
    }

    DialogSlot {
        id: restarting
        design: RestartDialog {
            onConfirmed: page.game.restart()
        }
    }

    DialogSlot {
        wanted: (page.game.state === SubwordsModel.Paused || (page.game.state === SubwordsModel.Over && breath.taken)) && !page.asking
        design: SubwordsMenu {
            game: page.game
            over: page.game.state === SubwordsModel.Over
            onKeyPassedOn: event => page.handleCommonKey(event)
            onHelpWanted: page.showHelp()
            onRestarted: over ? page.game.restart() : restarting.open()
            onExtraChosen: resigning.open()
            onLeaveWanted: screen => over ? App.navigator.go(screen) : leaving.open()
        }
    }
}
