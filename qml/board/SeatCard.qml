// A player beside the board: their side, name and score, and whether it is their turn.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: card

    required property int index
    required property string name
    required property string symbol
    required property string art
    required property string activity
    required property string score
    required property var taken
    required property bool highlighted
    property string clock
    property bool shortOfTime
    /// The clock stands beside the score, to save height.
    property bool flat
    readonly property bool roomy: width > Theme.scaled(230)

    implicitHeight: content.implicitHeight + (flat && Settings.largeBoard.on ? 2 : roomy && clock === "" ? 6 : roomy ? 4 : clock === "" ? 4 : 2) * Theme.gap
    border.color: highlighted ? Theme.sideColor(index) : Theme.edge
    border.width: Theme.outline + (highlighted ? 2 : 0)
    Accessible.role: Accessible.Grouping
    Accessible.name: Words.list([name, activity, score])

    // Along the foot, in the card's margin, so that a capture moves nothing.
    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: 2 * Theme.gap
        anchors.bottomMargin: 3
        visible: card.roomy && !card.flat
        spacing: -2

        Repeater {
            model: card.taken

            Piece {
                required property string modelData

                width: 2 * Theme.gap + 2
                height: width
                mounted: true
                art: modelData
            }
        }
    }

    RowLayout {
        id: content
        anchors.verticalCenter: parent.verticalCenter
        x: (card.roomy ? 2 : 1) * Theme.gap
        width: card.width - 2 * x
        spacing: x / 2

        Piece {
            Layout.preferredWidth: Theme.zoomed(card.roomy ? 64 : 48)
            Layout.preferredHeight: Layout.preferredWidth
            mounted: true
            art: card.art
            symbol: card.symbol
            owner: card.index
        }

        ColumnLayout {
            id: lines
            spacing: card.roomy || card.clock === "" ? Theme.gap / 2 : 0

            Label {
                Layout.fillWidth: true
                text: card.name
                font.pixelSize: card.roomy ? Theme.scaled(20) : Theme.bodySize
                font.weight: Font.Bold
            }

            Label {
                Layout.fillWidth: true
                // One line of one height, or each turn might move the buttons below.
                Layout.preferredHeight: Math.ceil(1.3 * font.pixelSize)
                verticalAlignment: Text.AlignVCenter
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.scaled(10)
                text: card.activity
                color: card.highlighted ? Theme.sideColor(card.index) : Theme.muted
                font.pixelSize: card.roomy ? Theme.bodySize : Theme.smallSize
                font.weight: card.highlighted ? Font.DemiBold : Font.Normal
            }

            GridLayout {
                visible: card.score !== "" || card.clock !== ""
                columns: card.flat ? 2 : 1
                rowSpacing: lines.spacing

                Label {
                    Layout.fillWidth: true
                    visible: card.score !== ""
                    wrapMode: Text.NoWrap
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.scaled(10)
                    Layout.preferredHeight: Math.ceil(1.3 * font.pixelSize)
                    verticalAlignment: Text.AlignVCenter
                    text: card.score
                    font.pixelSize: card.roomy ? Theme.bodySize : Theme.smallSize
                    font.weight: Font.DemiBold
                    transformOrigin: LayoutMirroring.enabled ? Item.Right : Item.Left

                    Bump {}
                }

                Label {
                    objectName: "clock"
                    Layout.fillWidth: !card.flat
                    visible: card.clock !== ""
                    text: card.clock
                    color: card.shortOfTime ? Theme.warning : card.highlighted ? Theme.text : Theme.muted
                    font.pixelSize: Theme.scaled(!card.roomy ? 20 : Theme.zoom > 1 && !card.flat ? 34 : 26)
                    font.weight: Font.Bold
                }
            }
        }
    }
}
