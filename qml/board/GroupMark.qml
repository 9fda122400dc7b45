// A small board within a big one: outlined, boldly while in play, dimmed once closed, marked once won.
import QtQuick
import GameVerse

Item {
    id: group

    required property BoardLayout layout
    required property int leftColumn
    required property int topRow
    required property string art
    required property int owner
    required property bool closed
    required property bool inPlay
    required property bool deciding
    readonly property int outlineReach: Math.ceil(layout.groupGap / 2)
    readonly property real cornerRadius: layout.cellRadius

    x: layout.xOf(leftColumn)
    y: layout.yOf(topRow)
    width: layout.groupSize * layout.pitch - layout.spacing
    height: width

    Rectangle {
        anchors.fill: parent
        visible: group.closed
        color: Theme.surface
        opacity: 0.78
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -group.outlineReach + (group.inPlay || group.deciding ? 0 : 2)
        visible: group.inPlay || group.deciding || group.width > 72
        radius: group.cornerRadius + group.outlineReach
        color: "transparent"
        border.color: group.deciding ? Theme.sideColor(group.owner) : group.inPlay ? Theme.accent : Theme.edge
        border.width: group.width > 72 && (group.inPlay || group.deciding) ? 3 + Theme.outline : 1
    }

    Piece {
        anchors.fill: parent
        visible: group.owner >= 0
        art: group.art
        owner: group.owner
    }
}
