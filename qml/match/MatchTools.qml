// The buttons beside the board: the moves that have no cell, a hint, undo, redo and the like.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Flow {
    id: tools

    required property BoardSession match
    readonly property bool personToMove: match.phase === BoardSession.PersonToMove

    signal hintAsked
    signal actionChosen(string notation)

    component Tool: SideTool {
        perRow: 3
    }

    spacing: Theme.gap

    Tool {
        visible: tools.match.offersHints
        text: qsTr("Hint")
        available: tools.personToMove
        onActivated: tools.hintAsked()
    }

    Tool {
        text: qsTr("Undo")
        takesRunsOfClicks: true
        available: tools.match.canUndo
        onActivated: tools.match.undo()
    }

    Tool {
        text: qsTr("Redo")
        takesRunsOfClicks: true
        available: tools.match.canRedo
        onActivated: tools.match.redo()
    }

    Tool {
        visible: tools.match.offersDraws
        text: qsTr("Draw")
        Accessible.description: qsTr("Offers a draw.")
        available: tools.personToMove && tools.match.drawOffer.question === ""
        onActivated: tools.match.offerDraw()
    }

    Tool {
        visible: tools.match.input.board.flippable
        text: qsTr("Flip")
        onActivated: tools.match.reader.flip()
    }

    Tool {
        visible: tools.match.hasFileFormat
        text: qsTr("Save")
        onActivated: tools.match.askToSave()
    }

    Tool {
        text: qsTr("Resign")
        available: tools.match.phase !== BoardSession.MatchOver && tools.match.canResign
        onActivated: tools.match.askToResign()
    }

    // These come and go, and so stand last, where they move no other.
    MoveButtons {
        input: tools.match.input
        onChosen: notation => tools.actionChosen(notation)
    }
}
