// The buttons beside the board: the moves that have no cell, a hint, undo, redo and the like.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Flow {
    id: tools

    required property MatchModel match
    readonly property int count: match.offersHints ? 3 : 2
    readonly property bool personToMove: match.phase === MatchModel.PersonToMove

    signal hintAsked
    signal actionChosen(string notation)
    signal saveAsked

    component Tool: SideTool {
        perRow: tools.count
    }

    spacing: Theme.gap

    MoveButtons {
        input: tools.match.input
        onChosen: notation => tools.actionChosen(notation)
    }

    Tool {
        visible: tools.match.offersHints
        text: qsTr("Hint")
        available: tools.personToMove
        onActivated: tools.hintAsked()
    }

    Tool {
        text: qsTr("Undo")
        available: tools.match.canUndo
        onActivated: tools.match.undo()
    }

    Tool {
        text: qsTr("Redo")
        available: tools.match.canRedo
        onActivated: tools.match.redo()
    }

    Tool {
        visible: tools.match.offersDraws
        text: qsTr("Draw")
        Accessible.description: qsTr("Offers a draw.")
        available: tools.personToMove
        onActivated: tools.match.offerDraw()
    }

    Tool {
        visible: tools.match.input.board.flippable
        perRow: tools.match.offersDraws ? 3 : 2
        text: qsTr("Flip")
        onActivated: tools.match.reader.flip()
    }

    Tool {
        visible: tools.match.hasFileFormat
        perRow: tools.match.offersDraws ? 3 : 2
        text: qsTr("Save")
        onActivated: tools.saveAsked()
    }
}
