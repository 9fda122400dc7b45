// A button for each move that has no cell, such as a pass.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Repeater {
    id: buttons

    required property BoardInput input

    signal chosen(string notation)

    model: input.actions

    SideTool {
        required property string notation
        required property string label

        perRow: Math.max(1, buttons.count)
        text: label
        available: buttons.input.open
        onActivated: buttons.chosen(notation)
    }
}
