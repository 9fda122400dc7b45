// A rating after each match, in the direction of reading. An unsure one is a hollow point.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: chart

    required property GameRecordModel record
    readonly property bool mirrored: LayoutMirroring.enabled

    component Scale: Label {
        color: Theme.muted
        font.pixelSize: Theme.captionSize
        wrapMode: Text.NoWrap
    }

    implicitHeight: content.implicitHeight + 5 * Theme.gap

    ColumnLayout {
        id: content
        anchors.fill: parent
        anchors.margins: 2.5 * Theme.gap
        spacing: 2 * Theme.gap

        Paragraph {
            objectName: "chartSummary"
            text: chart.record.chartSummary
            font.pixelSize: Theme.smallSize
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: Theme.scaled(130)

            Item {
                id: plot

                function placeOf(along: real, up: real): point {
                    return Qt.point((chart.mirrored ? 1 - along : along) * width, (1 - up) * height);
                }

                anchors.fill: parent
                anchors.leftMargin: Theme.scaled(48)
                anchors.rightMargin: Theme.gap
                anchors.topMargin: Theme.gap
                anchors.bottomMargin: firstDate.height + 1.5 * Theme.gap

                Repeater {
                    model: chart.record.chartRatings

                    Item {
                        id: rule

                        required property int index
                        required property string modelData

                        y: (1 - index / 2) * plot.height
                        width: plot.width

                        Rectangle {
                            width: rule.width
                            height: 1
                            color: Theme.edge
                        }

                        Scale {
                            anchors.right: parent.left
                            anchors.rightMargin: 1.5 * Theme.gap
                            anchors.verticalCenter: parent.top
                            text: rule.modelData
                        }
                    }
                }

                Repeater {
                    model: chart.record.chart

                    Item {
                        id: mark

                        required property int index
                        required property real along
                        required property real up
                        required property bool sure
                        readonly property point place: plot.placeOf(along, up)
                        // The summary changes after the rows, and so brings the neighbour up to date.
                        readonly property var earlier: chart.record.chartSummary && index > 0 ? chart.record.chart.get(index - 1) : null
                        readonly property point from: plot.placeOf(earlier?.along ?? along, earlier?.up ?? up)

                        x: place.x
                        y: place.y
                        z: -index

                        Rectangle {
                            y: -1
                            width: Math.hypot(mark.from.x - mark.x, mark.from.y - mark.y)
                            height: 2
                            transformOrigin: Item.Left
                            rotation: Math.atan2(mark.from.y - mark.y, mark.from.x - mark.x) * 180 / Math.PI
                            antialiasing: true
                            color: Theme.accent
                        }

                        Rectangle {
                            anchors.centerIn: parent
                            width: mark.sure ? 6 : 10
                            height: width
                            radius: width / 2
                            color: mark.sure ? Theme.accent : Theme.surface
                            border.color: Theme.accent
                            border.width: 2
                        }
                    }
                }
            }

            Scale {
                id: firstDate
                anchors.left: plot.left
                anchors.bottom: parent.bottom
                text: chart.record.chartDates[0] ?? ""
            }

            Scale {
                anchors.right: plot.right
                anchors.bottom: parent.bottom
                text: chart.record.chartDates[1] ?? ""
            }
        }
    }
}
