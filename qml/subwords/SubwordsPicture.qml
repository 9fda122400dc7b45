// A root and two of its words, for the library's card and the setup.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: picture

    readonly property real pitch: Math.min(width / 6, height / 3.8)

    Column {
        anchors.centerIn: parent
        spacing: 0.18 * picture.pitch

        Repeater {
            model: ["PLANET", "PLANT", "LEAP"]

            Row {
                id: line

                required property int index
                required property string modelData

                anchors.horizontalCenter: parent.horizontalCenter
                spacing: 0.1 * picture.pitch
                LayoutMirroring.enabled: false

                Repeater {
                    model: Array.from(line.modelData)

                    LetterTile {
                        required property string modelData

                        width: 0.9 * picture.pitch
                        height: 1.1 * picture.pitch
                        letter: modelData
                        used: false
                        tint: line.index === 0 ? Theme.accent : Theme.sideColor(line.index - 1)
                    }
                }
            }
        }
    }
}
