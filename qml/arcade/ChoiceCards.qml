// The things that a solo game asks its player to choose among. The field has the keys for them.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

// A GridLayout in Qt 6.4 crashes if it is moved just after its items have gone.
Grid {
    id: cards

    required property RowModel choices
    readonly property real tallest: Math.max(0, ...Array.from(children).map(child => child.implicitHeight))

    signal chosen(int index)

    columns: width < Theme.scaled(480) ? 1 : 3
    columnSpacing: 2 * Theme.gap
    rowSpacing: 1.5 * Theme.gap
    // Left and Right move the mark as the simulation has it.
    LayoutMirroring.enabled: false

    Repeater {
        model: cards.choices

        Card {
            id: card

            required property int index
            required property string name
            required property string effect
            required property bool chosen

            width: Math.floor((cards.width + cards.columnSpacing) / cards.columns) - cards.columnSpacing
            height: cards.columns === 1 ? implicitHeight : cards.tallest
            implicitHeight: words.implicitHeight + 2 * words.y
            color: pointer.lit ? Theme.hovered : Theme.raised
            border.width: 1

            ColumnLayout {
                id: words
                x: 2 * Theme.gap
                y: (cards.columns === 1 ? 1 : 2) * Theme.gap
                width: card.width - 2 * x
                spacing: y / 2

                RowLayout {
                    spacing: Theme.gap

                    KeyCap {
                        text: String(card.index + 1)
                    }

                    Label {
                        Layout.fillWidth: true
                        text: card.name
                        font.weight: Font.Bold
                    }
                }

                Label {
                    Layout.fillWidth: true
                    text: card.effect
                    color: Theme.muted
                    font.pixelSize: Theme.smallSize
                }
            }

            FocusRing {
                visible: card.chosen
            }

            PointerArea {
                id: pointer
                onClicked: cards.chosen(card.index)
            }
        }
    }
}
