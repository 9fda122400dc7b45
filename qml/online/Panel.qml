// A card with a heading and a column of controls, as tall as they are.
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: panel

    default property alias content: column.data
    required property string heading
    /// The key of a game to show above the heading, if any.
    property string picture
    property int padding: 3 * Theme.gap

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * padding
    Accessible.role: Accessible.Grouping
    Accessible.name: heading

    ColumnLayout {
        id: column
        x: panel.padding
        y: panel.padding
        width: panel.width - 2 * panel.padding
        spacing: 2 * panel.padding / 3

        Thumbnail {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.zoomed(160)
            visible: panel.picture !== ""
            gameKey: panel.picture
        }

        Heading {
            Layout.fillWidth: true
            text: panel.heading
            font.pixelSize: Theme.scaled(22)
        }
    }
}
