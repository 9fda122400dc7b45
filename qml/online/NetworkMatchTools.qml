// What stands beside the board of a network match: its buttons, the ratings and the score.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

ColumnLayout {
    id: tools

    required property OnlineSession match
    /// Takes the focus from a button that vanishes.
    required property Item successor

    signal actionChosen(string notation)

    component Tool: SideTool {
        perRow: 3
        onVisibleChanged: {
            if (!visible && focus)
                tools.successor.forceActiveFocus();
        }
    }

    spacing: 1.5 * Theme.gap

    Flow {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: Theme.gap

        Tool {
            visible: tools.match.talks
            text: qsTr("Say")
            Accessible.description: qsTr("Says a phrase to the other player.")
            onActivated: tools.match.openDialog("phrases")
        }

        Tool {
            visible: tools.match.input.board.flippable
            text: qsTr("Flip")
            onActivated: tools.match.reader.flip()
        }

        Tool {
            visible: tools.match.offersDraws && tools.match.committed
            text: qsTr("Draw")
            Accessible.description: qsTr("Offers a draw.")
            available: tools.match.input.open && tools.match.drawOffer.question === ""
            onActivated: tools.match.offerDraw()
        }

        Tool {
            visible: tools.match.allowsTakebacks
            text: qsTr("Undo")
            Accessible.description: qsTr("Asks to take your last move back.")
            onActivated: tools.match.askTakeback()
        }

        Tool {
            visible: tools.match.stall.applies
            text: tools.match.stall.buttonText
            primary: tools.match.stall.ready
            Accessible.description: qsTr("For a player who does not move.")
            onActivated: tools.match.stall.act()
        }

        Tool {
            visible: tools.match.roundOver
            text: qsTr("Result")
            onActivated: tools.match.showResult()
        }

        Tool {
            visible: tools.match.canReview
            text: qsTr("Review")
            onActivated: tools.match.review()
        }

        Tool {
            visible: tools.match.canSave
            text: qsTr("Save")
            onActivated: tools.match.askToSave()
        }

        // These come and go, and so stand last, where they move no other.
        MoveButtons {
            input: tools.match.input
            onChosen: notation => tools.actionChosen(notation)
        }
    }

    Paragraph {
        objectName: "standing"
        Layout.preferredWidth: 0
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        visible: text !== ""
        text: Words.joined(tools.match.standing, "\n")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
