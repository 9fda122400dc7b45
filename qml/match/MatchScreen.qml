// A board game being played at this computer.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

MatchPage {
    id: page

    required property BoardSession model

    function askForHint(): void {
        boardItem.forceActiveFocus();
        model.hint();
    }

    presenter: model
    subtitle: Words.list([model.subtitle, model.rated ? qsTr("Rated") : ""])
    isKept: true
    takesPastedGames: model.hasFileFormat
    sharingActions: copying.actions
    actions: [
        Action { name: "hint"; text: qsTr("Hint"); featured: true; available: page.model.offersHints && !page.roundOver; onTriggered: page.askForHint() },
        Action { name: "undo"; text: qsTr("Undo"); onTriggered: page.model.undo() },
        Action { name: "redo"; text: qsTr("Redo"); onTriggered: page.model.redo() },
        Action { name: "resign"; text: qsTr("Resign"); onTriggered: page.model.askToResign() },
        Action { name: "save"; text: qsTr("Save to a file"); enabled: page.model.hasFileFormat; onTriggered: page.model.askToSave() }
    ]

    tools: [
        Button {
            text: page.roundOver ? qsTr("Show Result") : page.model.series ? qsTr("Restart Round") : qsTr("Restart Game")
            available: page.roundOver || !page.model.binding
            onActivated: {
                page.boardItem.forceActiveFocus();
                page.roundOver ? page.model.showResult() : page.model.askToRestartRound();
            }
        },
        Button {
            visible: page.model.hasFileFormat
            text: qsTr("Copy")
            onActivated: page.model.openDialog("copy")
        },
        Button {
            text: qsTr("Rules")
            onActivated: page.showRules()
        },
        Button {
            text: page.model.inTournament ? qsTr("Back to Tournament") : qsTr("Back to Library")
            onActivated: page.model.leaveForLibrary()
        }
    ]

    beside: MatchTools {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.margins: Theme.ringReach
        match: page.model
        onHintAsked: page.askForHint()
        onActionChosen: notation => page.act(notation)
    }

    ScreenDialog {
        screen: page.model
        name: "result"
        design: ResultDialog {
            spared: page.boardItem.drawing
            match: page.model
            screenActions: page.helpActions
        }
    }

    ScreenDialog {
        screen: page.model
        name: "restartRound"
        design: RestartDialog {
            roundOnly: true
            onConfirmed: page.model.restartRound()
        }
    }

    ScreenDialog {
        screen: page.model
        name: "unrate"
        design: ConfirmDialog {
            title: qsTr("Make this match unrated?")
            spoken: qsTr("After a hint, an estimate or an undo it stays in history, but changes no rating.")
            cancelText: qsTr("Keep It Rated")
            confirmText: qsTr("Take the Help")
            onConfirmed: page.model.takeHelp()
        }
    }

    ScreenDialog {
        screen: page.model
        name: "approval"
        design: ApprovalDialog {
            match: page.model
        }
    }

    ScreenDialog {
        screen: page.model
        name: "engine"
        design: EngineDialog {
            match: page.model
            hasFailed: true
        }
    }

    ScreenDialog {
        screen: page.model
        name: "engineWait"
        design: EngineDialog {
            match: page.model
            hasFailed: false
        }
    }

    Copying {
        id: copying
        screen: page.model
        copier: page.model.copier
        offered: page.model.hasFileFormat
        onCopied: news => page.model.narrator.report(news)
    }

    ScreenDialog {
        screen: page.model
        name: "save"
        design: SaveGameDialog {
            saver: page.model.saver
            onSaved: news => page.model.narrator.report(news)
        }
    }
}
