// What every board game's screen has: the players, the board, the moves and the keys for them.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

SessionPage {
    id: page

    required property MatchPresenter presenter
    /// What stands under the players.
    property alias beside: besideSlot.data
    /// The match is saved to the data file as it goes on.
    property bool isKept
    /// What another player has just said.
    property string remark
    readonly property Board boardItem: board
    readonly property bool roundOver: presenter.roundOver
    readonly property ReaderActions questions: ReaderActions {
        guide: page.presenter.guide
        onViewChanged: board.forceActiveFocus()
    }
    readonly property list<Action> playingActions: [
        KeyHint { name: "arrows"; text: qsTr("Move the cursor") },
        KeyHint { name: "enter"; text: page.roundOver ? qsTr("Result") : qsTr("Play"); featured: true; control: board },
        KeyHint { name: "token"; text: qsTr("Choose from the tray"); enabled: tray.tokens.count > 0 },
        Action { name: "typeMove"; text: qsTr("Type a move"); featured: !page.roundOver; onTriggered: status.beginTyping() }
    ]
    readonly property list<Action> furtherActions: [
        Action { name: "pass"; text: qsTr("Pass, or agree to the dead stones"); enabled: page.presenter.input.actions.count > 0; onTriggered: page.act(page.presenter.input.actions.get(0).notation) },
        Action { name: "draw"; text: qsTr("Offer a draw, or go to the answers to one"); enabled: page.presenter.offersDraws || drawOffer.stands; onTriggered: drawOffer.stands ? drawOffer.takeFocus() : page.presenter.offerDraw() },
        Action { name: "page"; text: qsTr("Look at earlier positions"); onTriggered: step => page.presenter.lookBy(step) },
        Action { name: "status"; text: qsTr("Status"); featured: true; onTriggered: page.presenter.sayStatus() },
        Action { name: "clocks"; text: qsTr("Say the clocks"); available: page.presenter.timed; onTriggered: page.presenter.narrator.sayClocks() },
        Action { name: "estimate"; text: qsTr("Estimate the score"); enabled: page.presenter.reader.canEstimate; available: page.presenter.allowsAdvice; onTriggered: page.presenter.estimate() },
        Action { name: "read"; text: qsTr("Read board"); featured: true; onTriggered: page.presenter.reader.readBoard() }
    ]
    /// All but the board and its tray is in one column.
    readonly property bool oneColumn: narrow || bare
    readonly property int sideWidth: bare ? Math.min(0.42 * width, Theme.scaled(280)) : narrow ? 0.42 * width : Theme.scaled(width < Theme.scaled(1180) ? 230 : 280)

    function act(notation: string): void {
        board.forceActiveFocus();
        presenter.play(notation);
    }

    session: presenter
    title: presenter.title
    subtitle: presenter.subtitle
    rules: presenter.rules
    escapeText: qsTr("Leave")
    bare: Settings.largeBoard.on
    leadingActions: Array.from(playingActions).concat(Array.from(questions.jumpActions))
    trailingActions: Array.from(furtherActions).concat(Array.from(questions.questionActions), Array.from(questions.viewActions))

    ColumnLayout {
        anchors.fill: parent
        spacing: page.compact ? Theme.gap / 2 : Theme.gap

        // A RowLayout in Qt 6.4 overlooks one of two widths that change together.
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Button {
                id: normalView
                anchors.left: parent.left
                anchors.leftMargin: Theme.gap
                y: Theme.ringReach
                width: page.sideWidth - 2 * Theme.gap
                visible: page.bare
                text: qsTr("Normal View")
                onActivated: page.questions.toggleLargeBoard()
            }

            ScrollPane {
                id: players
                anchors.left: parent.left
                y: page.bare ? normalView.y + normalView.height + Theme.ringReach : 0
                width: page.sideWidth
                height: parent.height - y - (page.oneColumn ? newsBelow.height : 0)
                padding: page.oneColumn ? Theme.gap : 0
                spacing: (page.compact ? 1 : 2) * Theme.gap

                Repeater {
                    model: page.presenter.seats

                    SeatCard {
                        Layout.fillWidth: true
                        flat: page.oneColumn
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
                    implicitHeight: Theme.scaled(160) + enlarge.height
                    visible: page.narrow && !page.bare
                }
            }

            // What changes its height grows upwards from the foot, so that the buttons stay put.
            ScrollPane {
                id: newsBelow
                anchors.left: parent.left
                anchors.bottom: parent.bottom
                width: page.sideWidth
                height: Math.min(implicitHeight, 0.6 * parent.height)
                visible: page.oneColumn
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
                anchors.right: page.oneColumn ? parent.right : movesBeside.left
                anchors.leftMargin: 2 * Theme.gap
                anchors.rightMargin: page.oneColumn ? 0 : 2 * Theme.gap
                height: parent.height
                spacing: Theme.gap

                Board {
                    id: board
                    objectName: "board"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    focus: true
                    input: page.presenter.input
                    moveBox: status.box
                    marks: page.presenter.marks
                    takesPremoves: page.presenter.takesPremoves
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
                visible: !page.oneColumn
            }
        }

        Item {
            id: statusBelow
            Layout.fillWidth: true
            implicitHeight: status.implicitHeight
            visible: !page.oneColumn
        }
    }

    // With large text or a large board, these four join the players in one column.
    ColumnLayout {
        id: alerts

        readonly property bool wanted: page.presenter.notice !== "" || page.remark !== "" || drawOffer.stands || (page.isKept && keeping.text !== "")

        parent: page.oneColumn ? alertsBelow : movesBeside
        width: page.oneColumn ? alertsBelow.width : movesBeside.width
        visible: wanted
        spacing: Theme.gap

        Notice {
            text: page.presenter.notice
        }

        KeepingNotice {
            id: keeping
            kept: page.presenter.kept
            visible: page.isKept && text !== ""
            successor: board
        }

        DrawOffer {
            id: drawOffer
            offer: page.presenter.drawOffer
            successor: board
        }

        Label {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            visible: text !== ""
            text: page.remark
            color: Theme.accent
            font.weight: Font.DemiBold
        }
    }

    MoveList {
        parent: page.oneColumn ? movesUnderSeats : movesBeside
        anchors.fill: parent
        anchors.topMargin: alerts.wanted && !page.oneColumn ? alerts.height + 2 * Theme.gap : 0
        anchors.bottomMargin: enlarge.visible ? enlarge.height + Theme.gap + Theme.ringReach : 0
        moves: page.presenter.moves
        concealed: page.presenter.movesHidden
        onChosen: row => page.presenter.lookAtRow(row)
    }

    LargeBoardTool {
        id: enlarge
        parent: page.oneColumn ? movesUnderSeats : movesBeside
        // In a low window, an offer would otherwise leave the moves no room.
        visible: !page.bare && (activeFocus || page.oneColumn || !page.compact || !alerts.wanted)
        x: Theme.ringReach
        y: parent.height - height - Theme.ringReach
        width: parent.width - 2 * Theme.ringReach
        onActivated: page.questions.toggleLargeBoard()
    }

    StatusLine {
        id: status
        parent: page.oneColumn ? statusBeside : statusBelow
        width: page.oneColumn ? statusBeside.width : statusBelow.width
        stacked: page.oneColumn
        guide: page.presenter.guide
        actions: page.ownActions.concat(page.helpActions)
        status: page.presenter.narrator.status
        spokenStatus: page.presenter.narrator.spokenStatus
        refusesMove: page.presenter.narrator.refusing
        howToMove: page.roundOver ? "" : page.presenter.howToType
        onTypingEnded: board.forceActiveFocus()
        onReadingEnded: board.forceActiveFocus()
    }

    Connections {
        target: page.presenter

        function onBoardWanted(): void {
            board.forceActiveFocus();
        }
    }

    Connections {
        target: page.presenter.guide.jumps

        function onJumped(): void {
            board.forceActiveFocus();
        }
    }

    ScreenDialog {
        screen: page.presenter
        name: "promotion"
        design: PromotionDialog {
            input: page.presenter.input
            onChosen: notation => page.presenter.play(notation)
        }
    }
}
