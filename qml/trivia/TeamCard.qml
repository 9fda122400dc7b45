// A team, with its wedges or its right answers.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: card

    required property int index
    required property string name
    required property string level
    required property string difficulty
    required property string score
    required property int wedges
    required property bool active
    required property string spoken
    property bool showsWedges

    height: content.implicitHeight + 2 * content.y
    border.color: active ? Theme.accent : Theme.edge
    border.width: Theme.outline + (active ? 2 : 0)
    activeFocusOnTab: true
    Accessible.role: Accessible.Paragraph
    Accessible.name: spoken
    Accessible.description: level !== "" ? qsTr("The computer: %1").arg(level) : difficulty !== "" ? qsTr("Questions: %1").arg(difficulty) : ""

    ColumnLayout {
        id: content
        x: 1.5 * Theme.gap
        y: 1.25 * Theme.gap
        width: card.width - 2 * x
        spacing: 0.75 * Theme.gap

        RowLayout {
            spacing: Theme.gap

            TeamToken {
                implicitWidth: Theme.scaled(24)
                team: card.index
                active: card.active
            }

            Label {
                Layout.fillWidth: true
                text: card.name
                font.pixelSize: Theme.scaled(15)
                font.weight: Font.Bold
            }

            Label {
                text: card.level || card.difficulty
                color: Theme.muted
                font.pixelSize: Theme.captionSize
            }
        }

        Row {
            visible: card.showsWedges
            spacing: 3

            Repeater {
                model: 6

                TopicBadge {
                    required property int index

                    implicitWidth: Math.min(Theme.scaled(26), Math.floor(content.width / 6) - 3)
                    topic: index
                    won: (card.wedges & (1 << index)) !== 0
                }
            }
        }

        Label {
            Layout.fillWidth: true
            visible: !card.showsWedges
            text: card.score
            color: Theme.muted
            transformOrigin: LayoutMirroring.enabled ? Item.Right : Item.Left

            Bump {}
        }
    }

    FocusRing {
        visible: card.activeFocus
    }
}
