// Rows under headers. A screen reader hears each row as one sentence.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: table

    required property string label
    required property RowModel rows
    required property var headers
    required property var shares
    /// Below this width, a row shows its sentence in place of its columns.
    required property real leastWidth
    property string emptyText
    property alias list: list
    property int rowPadding: Theme.zoomed(11)
    readonly property bool hasColumns: width >= leastWidth

    signal activated

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.rightMargin: Theme.gap / 2
        spacing: Theme.gap

        TableLine {
            Layout.fillWidth: true
            Layout.topMargin: Theme.gap
            Layout.rightMargin: 1.5 * Theme.gap
            visible: table.hasColumns
            cells: table.headers
            shares: table.shares
            color: Theme.accent
            pixelSize: Theme.scaled(13)
            weight: Font.DemiBold
        }

        RowList {
            id: list
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: table.label
            model: table.rows

            delegate: ListRow {
                id: row

                required property var cells
                required property string spoken
                required property bool faint

                implicitHeight: line.implicitHeight + 2 * table.rowPadding
                Accessible.name: spoken
                onActivated: table.activated()

                TableLine {
                    id: line
                    y: Math.round((row.height - height) / 2)
                    width: row.width
                    cells: table.hasColumns ? row.cells : [row.spoken]
                    shares: table.hasColumns ? table.shares : [1]
                    color: row.faint ? Theme.muted : Theme.text
                }
            }
        }
    }

    Label {
        anchors.centerIn: parent
        width: parent.width - 8 * Theme.gap
        visible: list.count === 0
        horizontalAlignment: Text.AlignHCenter
        text: table.emptyText
        color: Theme.muted
    }
}
