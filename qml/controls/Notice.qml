// Something that has gone wrong, with a button when something can be done about it.
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: notice

    required property string text
    property string actionText

    signal activated

    Layout.fillWidth: true
    implicitHeight: content.implicitHeight + 4 * Theme.gap
    visible: text !== ""
    border.color: Theme.warning
    border.width: 1

    ColumnLayout {
        id: content
        x: 2 * Theme.gap
        y: 2 * Theme.gap
        width: notice.width - 2 * x
        spacing: 1.5 * Theme.gap

        Paragraph {
            text: notice.text
            color: Theme.warning
            font.pixelSize: Theme.smallSize
        }

        Button {
            visible: notice.actionText !== ""
            text: notice.actionText
            onActivated: notice.activated()
        }
    }
}
