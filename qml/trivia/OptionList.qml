// The spaces that a roll can reach, or the categories at the hub.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Column {
    id: list

    required property TriviaSession game
    /// The row that the player is on, or -1.
    property int current: -1

    function focusRow(row: int): void {
        rows.itemAt(row).forceActiveFocus();
        current = row;
    }

    spacing: Theme.gap
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Where to go")

    Repeater {
        id: rows
        model: list.game.view.options

        WideButton {
            id: option

            required property int index
            required property string title
            required property int topic
            required detail
            readonly property bool pointedAt: activeFocus || underMouse

            objectName: `option ${index}`
            width: list.width
            text: title
            Accessible.name: Words.paragraph([qsTr("%1.").arg(title), detail])
            onActivated: list.game.choose(index)
            onPointedAtChanged: {
                if (pointedAt)
                    list.current = index;
            }

            emblem: TopicBadge {
                topic: option.topic
            }
        }
    }
}
