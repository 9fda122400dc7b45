// A board game being played at this computer.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

MatchPage {
    id: page

    readonly property MatchModel match: App.match

    function leaveFor(screen: int): void {
        if (match.phase === MatchModel.MatchOver)
            App.navigator.go(screen);
        else
            leaving.open();
    }

    function askForHint(): void {
        boardItem.forceActiveFocus();
        match.hint();
    }

    function askToResign(): void {
        if (match.phase !== MatchModel.MatchOver)
            resigning.open();
    }

    function save(): void {
        match.prepareSave();
        saving.open();
    }

    function handleStudyKey(event: var): bool {
        const isShortcut = event.modifiers & (Qt.ControlModifier | Qt.MetaModifier);
        if (!isShortcut && event.key === Qt.Key_F5)
            askForHint();
        else if (isShortcut && (event.key === Qt.Key_Z || event.matches(StandardKey.Redo))) // qmllint disable
            event.key === Qt.Key_Z && !(event.modifiers & Qt.ShiftModifier) ? match.undo() : match.redo();
        else if (isShortcut && event.key === Qt.Key_S && match.hasFileFormat)
            save();
        else if (isShortcut && event.key === Qt.Key_R)
            askToResign();
        else
            return false;
        return true;
    }

    presenter: match
    isKept: true
    keys: [
        KeyHint { keys: "F5"; action: qsTr("Hint"); featured: true; applies: page.match.offersHints && !page.roundOver },
        KeyHint { keys: qsTr("Ctrl+Z"); action: qsTr("Undo") },
        KeyHint { keys: qsTr("Ctrl+Shift+Z"); action: qsTr("Redo") },
        KeyHint { keys: qsTr("Ctrl+R"); action: qsTr("Resign") },
        KeyHint { keys: qsTr("Ctrl+S"); action: qsTr("Save to a file"); applies: page.match.hasFileFormat }
    ]
    Keys.onPressed: event => {
        if (handleStudyKey(event))
            event.accepted = true;
    }
    onLeaveAsked: leaveFor(Navigator.Library)
    onResultComing: {
        leaving.close();
        saving.close();
        resigning.close();
        restarting.close();
    }
    onResultDue: result.open()

    tools: [
        Button {
            text: page.roundOver ? qsTr("Show Result") : page.match.series ? qsTr("Restart Round") : qsTr("Restart Game")
            onActivated: {
                page.boardItem.forceActiveFocus();
                if (page.roundOver)
                    page.showResult();
                else if (page.match.hasMoves)
                    restarting.open();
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

    beside: [
        StudyTools {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            Layout.margins: Theme.ringReach
            match: page.match
            onHintAsked: page.askForHint()
            onActionChosen: notation => page.act(notation)
            onSaveAsked: page.save()
            onResignAsked: page.askToResign()
        }
    ]

    Connections {
        target: page.match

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
            onNewMatchWanted: restarting.open()
        }
    }

    DialogSlot {
        id: restarting
        design: RestartDialog {
            // A round may end while the question stands, and the answer is not for the whole match.
            Component.onCompleted: roundOnly = page.match.series && !page.roundOver
            onConfirmed: page.match.series && !roundOnly ? page.match.rematch() : page.match.restartRound()
        }
    }

    DialogSlot {
        id: resigning
        design: ResignDialog {
            resigners: page.match.resigners
            onResigned: side => page.match.resign(side)
        }
    }

    DialogSlot {
        wanted: page.match.unapprovedCommand !== ""
        design: ApprovalDialog {
            match: page.match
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
        design: WaysToLeave {
            onKept: page.match.keepForLater()
            onDiscarded: page.match.discard()
            onResignWanted: page.askToResign()
        }
    }
}
