// A game's picture and rules, and how its computer opponent plays.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: card

    required property var rules
    required property string opponent
    required property string levelName
    required property string gameKey
    readonly property bool roomy: width > Theme.scaled(420)

    implicitHeight: pane.implicitHeight

    ScrollPane {
        id: pane
        anchors.fill: parent
        padding: (card.roomy ? 3 : 2) * Theme.gap
        spacing: 1.5 * Theme.gap

        Thumbnail {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.zoomed(160)
            Layout.bottomMargin: Theme.gap
            visible: card.roomy
            gameKey: card.gameKey
        }

        Caption {
            text: qsTr("Rules")
        }

        Repeater {
            model: card.rules

            Paragraph {
                required property string modelData
                text: modelData
                font.pixelSize: card.roomy ? Theme.scaled(15) : Theme.smallSize
            }
        }

        Caption {
            id: opponentCaption
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap
            visible: card.opponent !== ""
            text: qsTr("The computer: %1").arg(card.levelName)
        }

        Paragraph {
            visible: card.opponent !== ""
            text: card.opponent
            font.pixelSize: card.roomy ? Theme.scaled(15) : Theme.smallSize
            Accessible.name: qsTr("%1. %2").arg(opponentCaption.text).arg(text)
        }
    }
}
