// A board game being played.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    readonly property MatchModel match: App.match
    readonly property bool roundOver: match.phase === MatchModel.RoundOver || match.phase === MatchModel.MatchOver
    readonly property ReaderKeys readerKeys: ReaderKeys {
        reader: page.match.reader
        board: page.match.input.board
    }
    readonly property int sideWidth: narrow ? 0.42 * width : Theme.scaled(width < Theme.scaled(1180) ? 196 : 280)

    function leaveFor(screen: int): void {
        if (match.phase === MatchModel.MatchOver)
            App.navigator.go(screen);
        else
            leaving.open();
    }

    function showResult(): void {
        resultPause.stop();
        if (!roundOver)
            return;
        closeHelp();
        leaving.close();
        saving.close();
        board.forceActiveFocus();
        result.open();
    }

    function askForHint(): void {
        board.forceActiveFocus();
        match.hint();
    }

    function act(notation: string): void {
        board.forceActiveFocus();
        match.play(notation);
    }

    function save(): void {
        match.prepareSave();
        saving.open();
    }

    function handleShortcut(event: var): bool {
        if (event.key === Qt.Key_Z || event.matches(StandardKey.Redo))
            event.key === Qt.Key_Z && !(event.modifiers & Qt.ShiftModifier) ? match.undo() : match.redo();
        else if (event.key === Qt.Key_D && match.offersDraws)
            match.offerDraw();
        else if (event.key === Qt.Key_S && match.hasFileFormat)
            save();
        else if (event.key === Qt.Key_P && match.input.actions.count > 0)
            act(match.input.actions.get(0).notation);
        else
            return false;
        return true;
    }

    function handleKey(event: var): bool {
        if (event.modifiers & (Qt.ControlModifier | Qt.MetaModifier))
            return handleShortcut(event);
        if (event.key === Qt.Key_F2)
            match.narrator.sayStatus();
        else if (event.key === Qt.Key_F5)
            askForHint();
        else if (event.key === Qt.Key_F3 && event.modifiers & Qt.ShiftModifier)
            match.narrator.readLegalMoves();
        else if (event.key === Qt.Key_F3)
            match.narrator.readBoard();
        else if (event.key === Qt.Key_Slash && !roundOver)
            status.beginTyping();
        else
            return readerKeys.handle(event) || match.input.pickToken(event.text);
        return true;
    }

    title: match.title
    subtitle: match.subtitle
    rules: match.rules
    showsBack: false
    handlesEscape: true
    escapeAction: qsTr("Leave")
    keys: [
        KeyHint { keys: qsTr("Arrows"); action: qsTr("Move the cursor") },
        KeyHint { keys: qsTr("Enter"); action: page.roundOver ? qsTr("Result") : qsTr("Play"); featured: true },
        KeyHint { keys: qsTr("A–Z, 1–9"); action: qsTr("Choose from the tray"); applies: tray.tokens.count > 0 },
        KeyHint { keys: "/"; action: qsTr("Type a move"); featured: true; applies: !page.roundOver },
        KeyHint { keys: "F5"; action: qsTr("Hint"); featured: true; applies: page.match.offersHints && !page.roundOver },
        KeyHint { keys: qsTr("Ctrl+Z"); action: qsTr("Undo") },
        KeyHint { keys: qsTr("Ctrl+Shift+Z"); action: qsTr("Redo") },
        KeyHint { keys: qsTr("Ctrl+P"); action: qsTr("Pass, or agree to the dead stones"); applies: page.match.input.actions.count > 0 },
        KeyHint { keys: qsTr("Ctrl+D"); action: qsTr("Offer a draw"); applies: page.match.offersDraws },
        KeyHint { keys: qsTr("Ctrl+S"); action: qsTr("Save to a file"); applies: page.match.hasFileFormat },
        KeyHint { keys: "F2"; action: qsTr("Status"); featured: true },
        KeyHint { keys: "F3"; action: qsTr("Read board"); featured: true },
        KeyHint { keys: qsTr("Shift+F3"); action: qsTr("Read the legal moves") }
    ]
    trailingKeys: readerKeys.hints
    Keys.onPressed: event => {
        if (handleKey(event))
            event.accepted = true;
    }
    onEscaped: {
        if (resultPause.running)
            showResult();
        else if (!match.input.dropPick())
            leaveFor(Navigator.Library);
    }

    tools: [
        Button {
            text: page.roundOver ? qsTr("Show Result") : page.match.series ? qsTr("Restart Round") : qsTr("Restart Game")
            onActivated: {
                board.forceActiveFocus();
                if (page.roundOver)
                    page.showResult();
                else
                    page.match.restartRound();
            }
        },
        Button {
            text: qsTr("Rules")
            onActivated: page.showHelp()
        },
        Button {
            text: qsTr("Back to Library")
            onActivated: page.leaveFor(Navigator.Library)
        }
    ]

    ColumnLayout {
        anchors.fill: parent
        spacing: page.compact ? Theme.gap / 2 : Theme.gap

        // A RowLayout in Qt 6.4 overlooks one of two widths that change together.
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ScrollPane {
                id: players
                anchors.left: parent.left
                width: page.sideWidth
                height: parent.height
                padding: page.narrow ? Theme.gap : 0

                Item {
                    id: statusBeside
                    Layout.fillWidth: true
                    implicitHeight: status.implicitHeight
                    visible: page.narrow
                }

                Repeater {
                    model: page.match.seats

                    SeatCard {
                        Layout.fillWidth: true
                        clock: page.match.clock.faces[index] ?? ""
                        shortOfTime: page.match.clock.lowSide === index
                    }
                }

                StudyTools {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    Layout.margins: Theme.ringReach
                    match: page.match
                    onHintAsked: page.askForHint()
                    onActionChosen: notation => page.act(notation)
                    onSaveAsked: page.save()
                }

                KeepingNotice {
                    successor: board
                }

                Item {
                    id: movesUnderSeats
                    Layout.fillWidth: true
                    implicitHeight: Theme.scaled(160)
                    visible: page.narrow
                }
            }

            ColumnLayout {
                anchors.left: players.right
                anchors.right: page.narrow ? parent.right : movesBeside.left
                anchors.leftMargin: 2 * Theme.gap
                anchors.rightMargin: page.narrow ? 0 : 2 * Theme.gap
                height: parent.height
                spacing: Theme.gap

                Board {
                    id: board
                    objectName: "board"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    focus: true
                    input: page.match.input
                    mover: page.match.mover
                    moverArt: page.match.seats.get(mover).art ?? ""
                }

                Tray {
                    id: tray
                    Layout.fillWidth: true
                    input: page.match.input
                    mover: page.match.mover
                    onFinished: board.forceActiveFocus()
                }
            }

            Item {
                id: movesBeside
                anchors.right: parent.right
                width: page.sideWidth
                height: parent.height
                visible: !page.narrow
            }
        }

        Item {
            id: statusBelow
            Layout.fillWidth: true
            implicitHeight: status.implicitHeight
            visible: !page.narrow
        }
    }

    // With large text, these two join the players in one column that scrolls.
    MoveList {
        parent: page.narrow ? movesUnderSeats : movesBeside
        anchors.fill: parent
        moves: page.match.moves
        concealed: page.match.movesHidden
    }

    StatusLine {
        id: status
        parent: page.narrow ? statusBeside : statusBelow
        width: page.narrow ? statusBeside.width : statusBelow.width
        stacked: page.narrow
        match: page.match
        onTypingEnded: board.forceActiveFocus()
    }

    // The last move is seen, and heard, before the panel covers it.
    Timer {
        id: resultPause
        interval: 900
        onTriggered: page.showResult()
    }

    Connections {
        target: page.match

        function onRoundEnded(): void {
            resultPause.restart();
        }

        function onResultWanted(): void {
            page.showResult();
        }

        function onEngineFailed(): void {
            engineTrouble.open();
        }
    }

    DialogSlot {
        id: result
        design: ResultDialog {
            match: page.match
            onKeyPassedOn: event => page.handleCommonKey(event)
            onLeaveWanted: screen => page.leaveFor(screen)
        }
    }

    DialogSlot {
        wanted: page.match.input.choices.count > 0
        design: PromotionDialog {
            match: page.match
        }
    }

    DialogSlot {
        wanted: page.match.drawOffer.question !== ""
        design: DrawDialog {
            offer: page.match.drawOffer
        }
    }

    DialogSlot {
        id: engineTrouble
        design: EngineDialog {
            match: page.match
        }
    }

    DialogSlot {
        id: saving
        design: SaveGameDialog {
            onSaved: news => page.match.narrator.report(news)
        }
    }

    DialogSlot {
        id: leaving
        design: LeaveDialog {
            match: page.match
        }
    }
}
