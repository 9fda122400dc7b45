// A board game being played against someone at another computer, or watched.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

MatchPage {
    id: page

    required property OnlineSession model

    presenter: model
    subtitle: Words.list([model.subtitle, model.seated ? "" : qsTr("Watching")])
    escapeText: model.committed ? qsTr("Resign") : qsTr("Leave")
    actions: [
        Action { name: "resign"; text: qsTr("Resign"); enabled: page.model.committed; onTriggered: page.model.askToLeave() },
        Action { name: "hint"; text: qsTr("Hint"); available: false; onTriggered: page.model.refuseHelp() },
        Action { name: "undo"; text: qsTr("Undo"); available: false; onTriggered: page.model.refuseHelp() },
        Action { name: "redo"; text: qsTr("Redo"); available: false; onTriggered: page.model.refuseHelp() }
    ]

    tools: [
        Button {
            text: qsTr("Rules")
            onActivated: page.showRules()
        },
        Button {
            text: page.model.committed ? qsTr("Resign") : qsTr("Back to Lobby")
            onActivated: page.model.askToLeave()
        }
    ]

    beside: Flow {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.margins: Theme.ringReach
        spacing: Theme.gap

        SideTool {
            visible: page.model.offersDraws && page.model.seated
            text: qsTr("Draw")
            Accessible.description: qsTr("Offers a draw.")
            available: page.model.input.open && page.model.drawOffer.question === ""
            onActivated: page.model.offerDraw()
        }

        SideTool {
            visible: page.model.input.board.flippable
            text: qsTr("Flip")
            onActivated: page.model.reader.flip()
        }

        MoveButtons {
            input: page.model.input
            onChosen: notation => page.act(notation)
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
            match: page.model
            screenActions: page.helpActions
        }
    }
}
