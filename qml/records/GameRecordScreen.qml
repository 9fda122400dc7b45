// One game's rating, its results by level, side and opponent, and the household's table.
import QtQuick
import QtQuick.Layouts
import GameVerse

Page {
    id: page

    required property GameRecordModel model
    readonly property bool hasChart: model.chart.count > 0
    readonly property bool wide: hasChart && width >= Theme.scaled(1100)

    screen: model
    title: model.gameName
    subtitle: model.profileName
    actions: [
        KeyHint { name: "leftRight"; text: qsTr("Change the table"); featured: true },
        KeyHint { name: "upDown"; text: qsTr("Read"); featured: true }
    ]

    ScrollPane {
        id: pane
        anchors.fill: parent
        anchors.margins: -padding
        stretch: true

        Chooser {
            objectName: "view"
            Layout.fillWidth: true
            focus: true
            label: qsTr("Show")
            choice: page.model.view
            note: table.list.count === 0 ? page.model.table.emptyText : ""
        }

        Chooser {
            objectName: "variant"
            Layout.fillWidth: true
            visible: page.model.byVariant
            label: qsTr("Variant")
            choice: page.model.variant
        }

        GridLayout {
            columns: page.wide ? 2 : 1
            columnSpacing: 2 * Theme.gap
            rowSpacing: 2 * Theme.gap

            RatingChart {
                Layout.fillWidth: true
                Layout.fillHeight: page.wide
                visible: page.hasChart
                record: page.model
            }

            ModelTable {
                id: table
                objectName: "record"
                Layout.fillWidth: !page.wide
                Layout.fillHeight: true
                Layout.preferredWidth: leastWidth
                Layout.preferredHeight: Theme.scaled(170)
                label: page.model.view.name
                contents: page.model.table
            }
        }
    }
}
