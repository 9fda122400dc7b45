// What every board game's screen has: the players, the board, the moves and the keys for them.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property MatchPresenter presenter
    /// What stands under the players.
    property alias beside: besideSlot.data
    /// Shown beside the board while something is amiss.
    property string notice
    /// The match is saved to the data file as it goes on.
    property bool isKept
    readonly property Item boardItem: board
    readonly property bool roundOver: presenter.roundOver
    readonly property ReaderKeys readerKeys: ReaderKeys {
        reader: page.presenter.reader
        board: page.presenter.input.board
    }
    readonly property list<KeyHint> playingKeys: [
        KeyHint { keys: qsTr("Arrows"); action: qsTr("Move the cursor") },
        KeyHint { keys: qsTr("Enter"); action: page.roundOver ? qsTr("Result") : qsTr("Play"); featured: true },
        KeyHint { keys: qsTr("A–Z, 1–9"); action: qsTr("Choose from the tray"); applies: tray.tokens.count > 0 },
        KeyHint { keys: "/"; action: qsTr("Type a move"); featured: true; applies: !page.roundOver }
    ]
    readonly property list<KeyHint> furtherKeys: [
        KeyHint { keys: qsTr("Ctrl+P"); action: qsTr("Pass, or agree to the dead stones"); applies: page.presenter.input.actions.count > 0 },
        KeyHint { keys: qsTr("Ctrl+D"); action: qsTr("Offer a draw, or go to the answers to one"); applies: page.presenter.offersDraws },
        KeyHint { keys: "F2"; action: qsTr("Status"); featured: true },
        KeyHint { keys: "F3"; action: qsTr("Read board"); featured: true },
        KeyHint { keys: qsTr("Shift+F3"); action: qsTr("Read the legal moves") }
    ]
    readonly property int sideWidth: narrow ? 0.42 * width : Theme.scaled(width < Theme.scaled(1180) ? 230 : 280)

    /// The screen's other dialogs are to make way for the result.
    signal resultComing
    signal resultDue
    signal leaveAsked

    function showResultSoon(): void {
        resultPause.restart();
    }

    function showResult(): void {
        resultPause.stop();
        // A screen that has just been left lives on for a moment without its window.
        if (!roundOver || !Window.window)
            return;
        closeHelp();
        resultComing();
        board.forceActiveFocus();
        resultDue();
    }

    function act(notation: string): void {
        board.forceActiveFocus();
        presenter.play(notation);
    }

    function handleShortcut(event: var): bool {
        if (event.key === Qt.Key_D && drawOffer.stands)
            drawOffer.takeFocus();
        else if (event.key === Qt.Key_D && presenter.offersDraws)
            presenter.offerDraw();
        else if (event.key === Qt.Key_P && presenter.input.actions.count > 0)
            act(presenter.input.actions.get(0).notation);
        else
            return false;
        return true;
    }

    function sayStatus(): void {
        presenter.narrator.sayStatus();
        App.voice.sayOnce(Words.paragraph([notice, presenter.drawOffer.question]));
    }

    function handleKey(event: var): bool {
        if (event.modifiers & (Qt.ControlModifier | Qt.MetaModifier))
            return handleShortcut(event);
        if (event.key === Qt.Key_F2)
            sayStatus();
        else if (event.key === Qt.Key_F3 && event.modifiers & Qt.ShiftModifier)
            presenter.narrator.readLegalMoves();
        else if (event.key === Qt.Key_F3)
            presenter.narrator.readBoard();
        else if (event.key === Qt.Key_Slash && !roundOver)
            status.beginTyping();
        else
            return readerKeys.handle(event) || presenter.input.pickToken(event.text);
        return true;
    }

    title: presenter.title
    subtitle: presenter.subtitle
    rules: presenter.rules
    showsBack: false
    handlesEscape: true
    escapeAction: qsTr("Leave")
    leadingKeys: playingKeys
    trailingKeys: Array.from(furtherKeys).concat(Array.from(readerKeys.hints))
    Keys.onPressed: event => {
        if (handleKey(event))
            event.accepted = true;
    }
    onEscaped: {
        if (resultPause.running)
            showResult();
        else if (!presenter.input.dropPick())
            leaveAsked();
    }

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
                height: parent.height - (page.narrow ? newsBelow.height : 0)
                padding: page.narrow ? Theme.gap : 0
                spacing: (page.compact ? 1 : 2) * Theme.gap

                Repeater {
                    model: page.presenter.seats

                    SeatCard {
                        Layout.fillWidth: true
                        flat: page.narrow
                        clock: page.presenter.clock.faces[index] ?? ""
                        shortOfTime: page.presenter.clock.lowSide === index
                    }
                }

                ColumnLayout {
                    id: besideSlot
                    Layout.fillWidth: true
                    spacing: players.spacing
                }

                Item {
                    id: movesUnderSeats
                    Layout.fillWidth: true
                    implicitHeight: Theme.scaled(160)
                    visible: page.narrow
                }
            }

            // What changes its height grows upwards from the foot, so that the buttons stay put.
            ScrollPane {
                id: newsBelow
                anchors.left: parent.left
                anchors.bottom: parent.bottom
                width: page.sideWidth
                height: Math.min(implicitHeight, 0.6 * parent.height)
                visible: page.narrow
                spacing: Theme.gap

                Item {
                    id: alertsBelow
                    Layout.fillWidth: true
                    implicitHeight: alerts.implicitHeight
                    visible: alerts.wanted
                }

                Item {
                    id: statusBeside
                    Layout.fillWidth: true
                    implicitHeight: status.implicitHeight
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
                    input: page.presenter.input
                    mover: page.presenter.mover
                    moverArt: page.presenter.seats.get(mover).art ?? ""
                }

                Tray {
                    id: tray
                    Layout.fillWidth: true
                    input: page.presenter.input
                    mover: page.presenter.mover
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

    // With large text, these three join the players in one column.
    ColumnLayout {
        id: alerts

        readonly property bool wanted: page.notice !== "" || drawOffer.stands || (page.isKept && keeping.text !== "")

        parent: page.narrow ? alertsBelow : movesBeside
        width: page.narrow ? alertsBelow.width : movesBeside.width
        visible: wanted
        spacing: Theme.gap

        Notice {
            text: page.notice
        }

        KeepingNotice {
            id: keeping
            visible: page.isKept && text !== ""
            successor: board
        }

        DrawOffer {
            id: drawOffer
            offer: page.presenter.drawOffer
            successor: board
        }
    }

    MoveList {
        parent: page.narrow ? movesUnderSeats : movesBeside
        anchors.fill: parent
        anchors.topMargin: alerts.wanted && !page.narrow ? alerts.height + 2 * Theme.gap : 0
        moves: page.presenter.moves
        concealed: page.presenter.movesHidden
    }

    StatusLine {
        id: status
        parent: page.narrow ? statusBeside : statusBelow
        width: page.narrow ? statusBeside.width : statusBelow.width
        stacked: page.narrow
        match: page.presenter
        onTypingEnded: board.forceActiveFocus()
    }

    // The last move is seen, and heard, before the panel covers it.
    Timer {
        id: resultPause
        interval: 900
        onTriggered: page.showResult()
    }

    Connections {
        target: page.presenter

        function onRoundEnded(): void {
            page.showResultSoon();
        }

        function onResultWanted(): void {
            page.showResult();
        }
    }

    DialogSlot {
        wanted: page.presenter.input.choices.count > 0
        design: PromotionDialog {
            match: page.presenter
        }
    }
}
