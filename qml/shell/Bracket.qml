// A knockout's ties, a column for each round. Each is a Tab stop, and is read as a sentence.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Item {
    id: bracket

    required property RowModel ties
    required property var roundNames
    readonly property real leastWidth: roundNames.length * Theme.scaled(225)
    readonly property real columnWidth: Math.min(width / roundNames.length, Theme.scaled(340))
    readonly property real tieHeight: Theme.scaled(44) + 1.5 * Theme.gap
    readonly property real pitch: tieHeight + Theme.gap
    readonly property real headHeight: Theme.scaled(16) + Theme.gap
    readonly property real linkWidth: 2.5 * Theme.gap

    component Link: Rectangle {
        width: bracket.linkWidth / 2
        height: 1
        color: Theme.edge
    }

    implicitHeight: headHeight + (ties.count + 1) / 2 * pitch

    Repeater {
        model: bracket.roundNames

        Caption {
            required property int index
            required property string modelData

            anchors.left: bracket.left
            anchors.leftMargin: index * bracket.columnWidth + Theme.gap
            text: modelData
        }
    }

    Repeater {
        model: bracket.ties

        Card {
            id: tie

            required property int round
            required property int board
            required property var names
            required property var scores
            required property int winner
            required property string spoken
            /// The height that it and the ties before it take.
            readonly property real reach: bracket.pitch * (1 << round)

            anchors.left: bracket.left
            anchors.leftMargin: round * bracket.columnWidth
            y: Math.round(bracket.headHeight + (board + 0.5) * reach - height / 2)
            width: bracket.columnWidth - bracket.linkWidth
            height: bracket.tieHeight
            radius: Theme.gap
            activeFocusOnTab: true
            Accessible.role: Accessible.Paragraph
            Accessible.name: spoken

            Item {
                anchors.left: parent.right
                y: tie.height / 2
                width: bracket.linkWidth
                visible: tie.round + 1 < bracket.roundNames.length

                Link {
                    anchors.left: parent.left
                }

                Link {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: tie.board % 2 === 0 ? 0 : -height
                    width: 1
                    height: tie.reach / 2
                }

                Link {
                    anchors.right: parent.right
                    y: (tie.board % 2 === 0 ? 1 : -1) * tie.reach / 2
                }
            }

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: 0.75 * Theme.gap
                anchors.leftMargin: 1.5 * Theme.gap
                anchors.rightMargin: 1.5 * Theme.gap
                spacing: 0

                Repeater {
                    model: 2

                    RowLayout {
                        id: line

                        required property int index
                        readonly property color ink: tie.winner === 1 - index ? Theme.muted : Theme.text

                        Label {
                            Layout.fillWidth: true
                            Layout.preferredWidth: 0
                            text: tie.names[line.index] || "…"
                            color: line.ink
                            font.pixelSize: Theme.scaled(15)
                            font.weight: tie.winner === line.index ? Font.Bold : Font.Normal
                            fontSizeMode: Text.HorizontalFit
                            minimumPixelSize: Theme.scaled(10)
                            wrapMode: Text.NoWrap
                        }

                        Label {
                            text: tie.scores[line.index] ?? ""
                            color: line.ink
                            font.pixelSize: Theme.scaled(15)
                        }
                    }
                }
            }

            FocusRing {
                visible: tie.activeFocus
                reach: 3
            }
        }
    }
}
