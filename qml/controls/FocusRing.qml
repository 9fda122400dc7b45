// The thick ring around whatever has the keyboard focus.
import QtQuick
import GameVerse

Rectangle {
    property real innerRadius: (parent as Rectangle)?.radius ?? Theme.radius
    property real reach: Theme.ringReach

    anchors.fill: parent
    anchors.margins: -reach
    radius: innerRadius + reach
    color: "transparent"
    border.color: Theme.focusRing
    border.width: Theme.ringWidth
}
