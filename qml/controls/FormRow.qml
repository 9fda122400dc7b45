// A labelled line of a form. The label moves above its control when the line is narrow.
import QtQuick
import QtQuick.Layouts
import GameVerse

GridLayout {
    id: row

    required property string label
    property bool stacked

    Layout.fillWidth: true
    columns: stacked ? 1 : 2
    columnSpacing: 2 * Theme.gap
    rowSpacing: Theme.gap

    Label {
        Layout.preferredWidth: Theme.scaled(120)
        Layout.fillWidth: row.stacked
        text: row.label
        color: Theme.muted
    }
}
