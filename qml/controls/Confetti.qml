// One burst of paper from the top of a panel, behind its text. It is soon over, and then draws no more frames.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: burst

    /// From 0 to 1.
    property real age

    objectName: "confetti"
    visible: age < 1

    NumberAnimation on age {
        from: 0
        to: 1
        duration: Theme.festive
    }

    Repeater {
        model: 70

        Rectangle {
            required property int index
            readonly property real across: 2 * Math.random() - 1
            readonly property real lift: Theme.zoomed(240 * Math.random() - 70)
            readonly property real spin: 1400 * (Math.random() - 0.5)

            x: burst.width * (0.5 + 0.62 * across * (1 - Math.pow(1 - burst.age, 4)))
            y: Theme.zoomed(50) - lift * (1 - Math.pow(1 - burst.age, 6)) + Theme.zoomed(330) * burst.age * burst.age
            width: Theme.zoomed(index % 3 === 0 ? 8 : 12)
            height: Theme.zoomed(index % 3 === 0 ? 8 : 5)
            radius: index % 3 === 0 ? width / 2 : 0
            rotation: spin * burst.age
            opacity: Math.min(1, 4 * (1 - burst.age))
            color: Theme.confetti[index % Theme.confetti.length]
            antialiasing: true
        }
    }
}
