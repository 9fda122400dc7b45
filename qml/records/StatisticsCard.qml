// The chosen row of the statistics in detail.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: card

    required property StatisticsModel statistics

    implicitHeight: pane.implicitHeight

    ScrollPane {
        id: pane
        anchors.fill: parent
        padding: 2.5 * Theme.gap
        spacing: 1.5 * Theme.gap
        visible: card.statistics.ready

        Label {
            Layout.fillWidth: true
            text: card.statistics.chosenName
            font.pixelSize: Theme.scaled(20)
            font.weight: Font.Bold
        }

        ResultsChart {
            Layout.fillWidth: true
            visible: results.length > 0
            results: card.statistics.recent
        }

        Paragraph {
            text: card.statistics.recentSummary
            color: Theme.muted
            font.pixelSize: Theme.smallSize
            Accessible.name: Words.paragraph([qsTr("%1.").arg(card.statistics.chosenName), text, card.statistics.recentInOrder])
        }

        TopTen {
            rows: card.statistics.topTen
        }

        Flow {
            id: facts

            readonly property int columns: Math.max(2, Math.floor(width / Theme.scaled(116)))

            Layout.fillWidth: true

            Repeater {
                model: card.statistics.facts

                Item {
                    id: fact

                    required property string label
                    // Qt would take a property called "value" for a slider's, and warn of it.
                    required property var model
                    readonly property string figure: model.value ?? ""

                    width: Math.floor(facts.width / facts.columns) * (figure.length > 14 ? 2 : 1)
                    height: parts.implicitHeight + 1.5 * Theme.gap
                    activeFocusOnTab: true
                    Accessible.role: Accessible.Paragraph
                    Accessible.name: qsTr("%1: %2").arg(label).arg(figure)

                    Column {
                        id: parts
                        anchors.left: parent.left
                        y: 0.75 * Theme.gap
                        width: fact.width - 1.5 * Theme.gap

                        Label {
                            width: parts.width
                            text: fact.label
                            color: Theme.muted
                            font.pixelSize: Theme.scaled(13)
                        }

                        Label {
                            width: parts.width
                            text: fact.figure
                            font.pixelSize: Theme.scaled(17)
                            font.weight: Font.DemiBold
                        }
                    }

                    FocusRing {
                        visible: fact.activeFocus
                        anchors.leftMargin: -Theme.gap
                        anchors.rightMargin: Theme.gap / 2
                        innerRadius: Theme.gap
                        reach: 0
                    }
                }
            }
        }
    }
}
