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
            text: qsTr("Back to Library")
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
