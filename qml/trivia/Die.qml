// A die, showing its last roll.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: die

    required property int face

    implicitWidth: Theme.scaled(48)
    implicitHeight: implicitWidth
    radius: 0.2 * width
    color: TriviaPalette.ivory
    border.color: TriviaPalette.ink

    Repeater {
        // The places of its pips, in a square of nine.
        model: [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][die.face]

        Rectangle {
            required property int modelData

            width: 0.18 * die.width
            height: width
            x: (0.25 + 0.25 * (modelData % 3)) * die.width - width / 2
            y: (0.25 + 0.25 * Math.floor(modelData / 3)) * die.width - width / 2
            radius: width / 2
            color: TriviaPalette.ink
        }
    }
}
