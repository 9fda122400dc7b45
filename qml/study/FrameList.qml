// A replay's moves, with the review's verdicts. The board follows the current one.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

RowList {
    id: list

    required property ReplayModel replay
    /// The current row shows all that is said of it, where there is no room under the board.
    property bool expandsCurrent
    /// Until then the list is on its first row, wherever the replay is.
    property bool built

    function showCurrent(): void {
        if (!moving)
            positionViewAtIndex(currentIndex, ListView.Contain);
    }

    model: replay.frames
    label: qsTr("Moves")
    pagesItself: false
    onCurrentIndexChanged: {
        if (built)
            replay.index = currentIndex;
        showCurrent();
    }
    // A review makes rows taller, and takes room for its progress.
    onHeightChanged: showCurrent()
    onContentHeightChanged: afterLayout.restart()
    Component.onCompleted: {
        currentIndex = replay.index;
        built = true;
    }

    Connections {
        target: list.replay

        function onChanged(): void {
            list.currentIndex = list.replay.index;
        }
    }

    KeyHandler {
        target: list

        Action { name: "leftRight"; text: qsTr("Step"); onTriggered: step => list.moveTo(list.currentIndex + (list.LayoutMirroring.enabled ? -step : step)) }
    }

    Timer {
        id: afterLayout
        interval: 0
        onTriggered: list.showCurrent()
    }

    delegate: ListRow {
        id: row

        required property string number
        required property string move
        required property int owner
        required property string assessment
        required property bool mistake
        required property string spoken
        required property string shown
        required property string notes
        required property string digest
        required property bool inVariation

        implicitHeight: parts.implicitHeight + 2 * Theme.gap
        Accessible.name: Voice.pronounced(spoken)

        Rectangle {
            anchors.left: parent.left
            anchors.leftMargin: 1.5 * Theme.gap
            width: 2
            height: row.height
            visible: row.inVariation
            color: Theme.muted
        }

        GridLayout {
            id: parts
            anchors.verticalCenter: parent.verticalCenter
            anchors.left: parent.left
            anchors.right: parent.right
            anchors.leftMargin: (row.inVariation ? 3 : 1.5) * Theme.gap
            anchors.rightMargin: 1.5 * Theme.gap
            columns: 3
            columnSpacing: Theme.gap

            Label {
                Layout.preferredWidth: Math.max(implicitWidth, 1.8 * Theme.bodySize)
                text: row.number
                color: Theme.muted
            }

            Label {
                Layout.preferredWidth: Math.max(implicitWidth, 3.4 * Theme.bodySize)
                text: row.move
                color: row.owner < 0 ? Theme.text : Theme.sideColor(row.owner)
                font.weight: Font.DemiBold
            }

            Label {
                Layout.fillWidth: true
                text: row.assessment || row.digest
                color: row.mistake ? Theme.warning : Theme.muted
                font.pixelSize: Theme.smallSize
                font.weight: row.mistake ? Font.Bold : Font.Normal
            }

            Label {
                Layout.columnSpan: 3
                Layout.fillWidth: true
                visible: list.expandsCurrent && row.ListView.isCurrentItem
                text: Words.paragraph([row.shown, row.notes])
                font.pixelSize: Theme.smallSize
            }
        }
    }
}
