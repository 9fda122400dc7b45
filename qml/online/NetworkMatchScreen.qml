// A board game being played against someone at another computer, or watched.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

MatchPage {
    id: page

    required property OnlineSession model

    readonly property string leaveText: model.mayCallOff ? qsTr("Call Off") : model.committed ? qsTr("Resign") : model.tournamentGame ? qsTr("Back to Tournament") : qsTr("Back to Lobby")

    presenter: model
    subtitle: Words.list([model.subtitle, model.seated ? "" : qsTr("Watching")])
    remark: model.phrases.latest
    escapeText: model.committed ? leaveText : qsTr("Leave")
    actions: [
        Action { name: "resign"; text: page.leaveText; enabled: page.model.committed; onTriggered: page.model.askToLeave() },
        Action { name: "say"; text: qsTr("Say a phrase"); featured: true; enabled: page.model.talks; onTriggered: page.model.openDialog("phrases") },
        Action { name: "undo"; text: qsTr("Ask to take a move back"); available: page.model.allowsTakebacks; onTriggered: page.model.askTakeback() },
        Action { name: "claim"; text: qsTr("Warn a slow player, or claim the game"); enabled: page.model.stall.applies; onTriggered: page.model.stall.act() },
        Action { name: "save"; text: qsTr("Save to a file"); enabled: page.model.canSave; onTriggered: page.model.askToSave() },
        Action { name: "hint"; text: page.model.canReview ? qsTr("Review") : qsTr("Hint"); featured: page.model.canReview; available: page.model.canReview; onTriggered: page.model.canReview ? page.model.review() : page.model.refuseHelp() }
    ]

    tools: [
        Button {
            text: qsTr("Rules")
            onActivated: page.showRules()
        },
        Button {
            text: page.leaveText
            onActivated: page.model.askToLeave()
        }
    ]

    beside: NetworkMatchTools {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.margins: Theme.ringReach
        match: page.model
        successor: page.boardItem
        onActionChosen: notation => page.act(notation)
    }

    ScreenDialog {
        screen: page.model
        name: "callOff"
        design: ConfirmDialog {
            title: qsTr("Call this game off?")
            spoken: qsTr("Until both have moved, it can end without a result. Nothing is recorded.")
            cancelText: qsTr("Keep Playing")
            confirmText: page.model.quitting ? qsTr("Call Off and Quit") : qsTr("Call Off")
            onConfirmed: page.model.callOff()
        }
    }

    ScreenDialog {
        screen: page.model
        name: "phrases"
        design: PhraseDialog {
            phrases: page.model.phrases
        }
    }

    ScreenDialog {
        screen: page.model
        name: "save"
        design: SaveGameDialog {
            saver: page.model.saver
            onSaved: news => page.model.narrator.report(news)
        }
    }

    ScreenDialog {
        screen: page.model
        name: "concede"
        design: ConfirmDialog {
            title: qsTr("Resign this match?")
            spoken: qsTr("That is the only way to leave it. It records a loss for you, and a win for the other player.")
            cancelText: qsTr("Keep Playing")
            confirmText: page.model.quitting ? qsTr("Resign and Quit") : qsTr("Resign")
            onConfirmed: page.model.concede()
        }
    }

    ScreenDialog {
        screen: page.model
        name: "stopWaiting"
        design: StopWaitingDialog {
            onConfirmed: page.model.stopWaiting()
        }
    }

    ScreenDialog {
        screen: page.model
        name: "result"
        design: EndingDialog {
            spared: page.boardItem.drawing
            match: page.model
            screenActions: page.helpActions
        }
    }

    MissTournamentQuestion {
        screen: page.model
        onConfirmed: page.model.tournamentGivenUp()
    }
}
