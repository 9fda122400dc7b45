// A row of a RowList, which a click or a tap chooses. A double click or a second tap activates it.
import QtQuick
import GameVerse

Rectangle {
    id: row

    required property int index
    readonly property RowList list: ListView.view as RowList
    /// The current row stays marked while the focus is elsewhere.
    property bool marksCurrent: true
    property color restingColor: "transparent"

    signal activated

    function activate(): void {
        list.tappedRow = -1;
        activated();
    }

    width: list?.rowWidth ?? 0
    height: Math.max(implicitHeight, Theme.leastTarget)
    radius: 1.5 * Theme.gap
    color: marksCurrent && ListView.isCurrentItem ? Theme.raised
         : pointer.lit ? Theme.pointed : restingColor
    border.color: Theme.edge
    border.width: restingColor.a > 0 || (marksCurrent && ListView.isCurrentItem) ? Theme.outline : 0
    Accessible.role: Accessible.ListItem
    // UI Automation makes every list item selectable, and NVDA would call each "not selected".
    Accessible.selected: Roles.forUiAutomation && activeFocus

    KeyHandler {
        target: row

        Action { name: "enter"; text: qsTr("Press or choose"); onTriggered: row.activated() }
        Action { name: "space"; text: qsTr("Press or choose"); onTriggered: row.activated() }
    }

    PointerArea {
        id: pointer

        readonly property bool takesDoubleClicks: true

        onClicked: row.list.tappedRow === row.index && Touch.byFinger ? row.activate() : row.list.pointAt(row.index)
        onDoubleClicked: row.activate()
    }

    FocusRing {
        visible: row.activeFocus
        reach: 0
    }
}
