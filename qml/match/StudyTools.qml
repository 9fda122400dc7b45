// The buttons for a hint, undo and redo.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Flow {
    id: tools

    required property MatchModel match
    readonly property int count: match.offersHints ? 3 : 2

    signal hintAsked

    component Tool: Button {
        width: Math.max(implicitWidth, Math.floor((tools.width + tools.spacing) / tools.count) - tools.spacing)
        horizontalPadding: Theme.gap / 2
    }

    spacing: Theme.gap

    Tool {
        visible: tools.match.offersHints
        text: qsTr("Hint")
        available: tools.match.phase === MatchModel.PersonToMove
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
}
