// A row of a RowList, which a click chooses.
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

    width: list?.rowWidth ?? 0
    radius: 1.5 * Theme.gap
    color: marksCurrent && ListView.isCurrentItem ? Theme.raised
         : pointer.containsMouse ? Theme.pointed : restingColor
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

    MouseArea {
        id: pointer

        readonly property bool takesDoubleClicks: true

        anchors.fill: parent
        hoverEnabled: true
        onClicked: row.list.pointAt(row.index)
        onDoubleClicked: row.activated()
    }

    FocusRing {
        visible: row.activeFocus
        reach: 0
    }
}
