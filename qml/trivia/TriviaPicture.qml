// The bare wheel, for the library's card, the setup and the game.
import QtQuick
import GameVerse

Item {
    id: picture

    readonly property real radius: Math.min(width, height) / 2

    /// From the middle, where the wheel's radius is 1.
    function centreOf(space: int): point {
        return wheel.centreOf(space);
    }

    WheelView {
        id: wheel
        anchors.centerIn: parent
        width: 2 * picture.radius
        height: width
        topicColors: TriviaPalette.topics
        backing: Theme.highContrast ? Theme.background : TriviaPalette.backing
        ink: TriviaPalette.ink
        ivory: TriviaPalette.ivory
    }
}
