// A board game being played against someone at another computer, or watched.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

MatchPage {
    id: page

    readonly property NetworkMatch match: App.network.match
    readonly property bool committed: match.seated && !roundOver
    /// The question about leaving was raised by closing the window.
    property bool quitting

    function askToLeave(quits: bool): void {
        quitting = quits;
        if (committed)
            match.inTouch ? conceding.open() : stopping.open();
        else if (roundOver && !match.awaitsRematch)
            showResult();
        else
            match.leave();
    }

    function closeQuestions(): void {
        conceding.close();
        stopping.close();
    }

    presenter: match
    subtitle: Words.list([match.subtitle, match.seated ? "" : qsTr("Watching")])
    notice: Words.paragraph([match.awaitsRematch ? match.rematchNote : match.trouble, App.network.problem])
    escapeAction: committed ? qsTr("Resign") : qsTr("Leave")
    keys: KeyHint { keys: qsTr("Ctrl+R"); action: qsTr("Resign"); applies: page.committed }
    Keys.onPressed: event => {
        if (event.key === Qt.Key_R && event.modifiers & Qt.ControlModifier && committed)
            askToLeave(false);
        else if (event.key === Qt.Key_F5 || event.matches(StandardKey.Undo) || event.matches(StandardKey.Redo)) // qmllint disable
            match.refuseHelp();
    }
    onLeaveAsked: askToLeave(false)
    onResultComing: closeQuestions()
    onResultDue: verdict.open()
    Component.onCompleted: {
        if (roundOver)
            showResultSoon();
    }

    tools: [
        Button {
            text: qsTr("Rules")
            onActivated: page.showHelp()
        },
        Button {
            text: page.committed ? qsTr("Resign") : qsTr("Back to Lobby")
            onActivated: page.askToLeave(false)
        }
    ]

    beside: Flow {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.margins: Theme.ringReach
        spacing: Theme.gap

        SideTool {
            visible: page.match.offersDraws && page.match.seated
            text: qsTr("Draw")
            Accessible.description: qsTr("Offers a draw.")
            available: page.match.input.open && page.match.drawOffer.question === ""
            onActivated: page.match.offerDraw()
        }

        SideTool {
            visible: page.match.input.board.flippable
            text: qsTr("Flip")
            onActivated: page.match.reader.flip()
        }

        MoveButtons {
            input: page.match.input
            onChosen: notation => page.act(notation)
        }
    }

    Connections {
        target: page.match

        function onBegan(): void {
            verdict.close();
        }

        function onChanged(): void {
            if (page.match.inTouch)
                stopping.close();
            // The player may well have turned to something else while waiting.
            if (page.Window.window && !page.Window.active && (page.match.input.open || page.roundOver))
                page.Window.window.alert(0);
        }

        function onRoundEnded(): void {
            page.closeQuestions();
        }
    }

    Connections {
        target: App.network.quitGuard

        function onConcessionWanted(): void {
            page.askToLeave(true);
        }
    }

    DialogSlot {
        id: conceding
        design: ConfirmDialog {
            title: qsTr("Resign this match?")
            spoken: qsTr("That is the only way to leave it. It records a loss for you, and a win for the other player.")
            cancelText: qsTr("Keep Playing")
            confirmText: page.quitting ? qsTr("Resign and Quit") : qsTr("Resign")
            onConfirmed: page.quitting ? App.network.quitGuard.concedeAndQuit() : page.match.concede()
        }
    }

    DialogSlot {
        id: stopping
        design: StopWaitingDialog {
            onConfirmed: page.quitting ? App.network.quitGuard.concedeAndQuit() : page.match.stopWaiting()
        }
    }

    DialogSlot {
        id: verdict
        design: VerdictDialog {
            match: page.match
            onKeyPassedOn: event => page.handleCommonKey(event)
        }
    }
}
