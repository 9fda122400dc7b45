// A labelled line of a form.
import QtQuick
import QtQuick.Layouts
import GameVerse

RowLayout {
    id: row

    required property string label
    property real labelWidth: Theme.scaled(120)

    Layout.fillWidth: true
    spacing: 2 * Theme.gap

    Label {
        Layout.preferredWidth: row.labelWidth
        text: row.label
        color: Theme.muted
    }
}
