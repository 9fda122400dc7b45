// Something on the main menu to go on with, as a card that is pressed like a button.
import QtQuick
import GameVerse

Button {
    id: card

    required property string key
    required property string gameKey
    required property string caption
    required property string title
    required property string detail
    /// A drawing, for a card that no game pictures.
    property string art
    /// The picture stands over the words, and not beside them.
    property bool upright
    property real pictureSize

    text: Words.list([caption, title])
    implicitHeight: Math.max(Theme.controlHeight, content.implicitHeight + 2 * padding)
    implicitWidth: 0
    padding: 1.5 * Theme.gap
    horizontalPadding: 2 * Theme.gap
    Accessible.description: detail

    contentItem: null

    Item {
        id: content

        readonly property real wordsStart: card.upright || card.pictureSize === 0 ? 0 : card.pictureSize + 2 * Theme.gap

        x: card.leftPadding
        y: card.topPadding
        width: card.availableWidth
        height: card.availableHeight
        implicitHeight: card.upright ? words.y + words.height : Math.max(card.pictureSize, words.height)

        Item {
            anchors.left: parent.left
            anchors.leftMargin: card.upright ? Math.round((content.width - width) / 2) : 0
            y: card.upright ? 0 : Math.round((content.height - height) / 2)
            width: card.pictureSize
            height: width

            Thumbnail {
                anchors.fill: parent
                gameKey: card.gameKey
            }

            Art {
                anchors.fill: parent
                anchors.margins: Theme.gap
                name: card.art
                color: Theme.firstSide
            }
        }

        Column {
            id: words
            anchors.right: parent.right
            y: card.upright ? card.pictureSize + Theme.gap : Math.round((content.height - height) / 2)
            width: content.width - content.wordsStart
            spacing: Theme.gap / 4

            Caption {
                width: words.width
                visible: text !== ""
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
                text: card.caption
            }

            Label {
                width: words.width
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
                text: card.title
                font.pixelSize: card.upright ? Theme.bodySize : Theme.leadSize
                font.weight: Font.Bold
            }

            Label {
                width: words.width
                visible: text !== ""
                text: card.detail
                color: Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }
    }

    background: Card {
        color: card.underMouse || card.down ? Theme.pointed : Theme.surface

        FocusRing {
            visible: card.activeFocus
        }
    }
}
