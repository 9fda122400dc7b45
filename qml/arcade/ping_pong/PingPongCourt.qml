// The table that Ping Pong is played on, with its lines and its net. It is dark in every theme.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Rectangle {
    id: court

    readonly property color cloth: Theme.highContrast ? "#000000" : "#15477D"
    readonly property color ball: "#FFFFFF"
    readonly property color leftRubber: Theme.highContrast ? Theme.firstSide : Theme.dark.firstSide
    readonly property color rightRubber: Theme.highContrast ? Theme.secondSide : Theme.dark.secondSide
    readonly property real lineWidth: Math.max(1, Math.round(height / 130))

    radius: Math.min(Theme.radius, height / 10)
    border.color: Theme.highContrast ? Theme.edge : "#C9D8EA"
    border.width: lineWidth

    gradient: Gradient {
        GradientStop { position: 0; color: Qt.lighter(court.cloth, 1.15) }
        GradientStop { position: 1; color: Qt.darker(court.cloth, 1.3) }
    }

    Rectangle {
        anchors.centerIn: parent
        width: court.width - 2 * court.lineWidth
        height: Math.ceil(court.lineWidth / 2)
        color: court.ball
        opacity: 0.28
    }

    // The net's shadow, its tape and its posts.
    Rectangle {
        x: court.width / 2
        y: court.lineWidth
        width: 3.5 * court.lineWidth
        height: court.height - 2 * y
        color: "#000000"
        opacity: 0.22
    }

    Rectangle {
        anchors.centerIn: parent
        width: court.lineWidth
        height: court.height
        color: court.ball
        opacity: 0.55
    }

    Repeater {
        model: 2

        Rectangle {
            required property int index

            x: (court.width - width) / 2
            y: index * (court.height - height)
            width: 4 * court.lineWidth
            height: width
            radius: width / 4
            color: Theme.blackPiece
            border.color: court.border.color
        }
    }
}
