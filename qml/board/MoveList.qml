// The moves of this round. With the focus, Up and Down read them one pair at a time.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Card {
    id: card

    required property RowModel moves
    required property bool concealed
    readonly property int moveSize: width > Theme.scaled(230) ? Theme.bodySize : Theme.smallSize

    signal chosen(int row)

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 1.5 * Theme.gap
        anchors.rightMargin: Theme.gap / 2
        spacing: Theme.gap

        Caption {
            id: caption
            Layout.margins: Theme.gap
            Layout.bottomMargin: 0
            text: qsTr("Moves")
        }

        Label {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            visible: list.count === 0
            text: card.concealed ? qsTr("Hidden until the game ends.") : qsTr("None yet.")
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }

        RowList {
            id: list

            function showNewest(): void {
                if (activeFocus || moving)
                    return;
                currentIndex = count - 1;
                positionViewAtEnd();
            }

            objectName: "moves"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: card.moves
            label: caption.text
            onPointedAt: card.chosen(currentIndex)
            onCountChanged: afterLayout.restart()
            onContentHeightChanged: afterLayout.restart()

            Timer {
                id: afterLayout
                interval: 0
                onTriggered: list.showNewest()
            }

            delegate: ListRow {
                id: line

                required property string first
                required property string second
                required property string chance
                required property var spoken

                marksCurrent: false
                onActivated: card.chosen(index)
                implicitHeight: parts.implicitHeight + 1.5 * Theme.gap
                Accessible.name: qsTr("Move %L1: %2").arg(index + 1).arg(Voice.pronounced(Words.list(spoken)))

                GridLayout {
                    id: parts
                    anchors.verticalCenter: parent.verticalCenter
                    anchors.right: parent.right
                    width: line.width - Theme.gap
                    columns: 3
                    rowSpacing: 2

                    Label {
                        Layout.preferredWidth: Math.max(implicitWidth, 1.7 * card.moveSize)
                        text: qsTr("%L1.").arg(line.index + 1)
                        color: Theme.muted
                        font.pixelSize: card.moveSize
                    }

                    Label {
                        Layout.preferredWidth: Math.max(3.7 * card.moveSize, Math.min(Math.ceil(implicitWidth), 5 * card.moveSize))
                        text: line.first
                        color: Theme.firstSide
                        font.pixelSize: card.moveSize
                        font.weight: Font.DemiBold
                    }

                    Label {
                        Layout.fillWidth: true
                        text: line.second
                        color: Theme.secondSide
                        font.pixelSize: card.moveSize
                        font.weight: Font.DemiBold
                    }

                    Label {
                        Layout.row: 1
                        Layout.column: 1
                        Layout.columnSpan: 2
                        visible: line.chance !== ""
                        text: line.chance
                        color: Theme.muted
                        font.pixelSize: Theme.smallSize
                    }
                }
            }
        }
    }
}
