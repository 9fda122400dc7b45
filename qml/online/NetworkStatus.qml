// What the network is being waited on for, or what has gone wrong with it.
import QtQuick
import QtQuick.Layouts
import GameVerse

Label {
    required property OnlinePlay network
    /// Shown when there is nothing of either kind.
    property string otherwise

    objectName: "status"
    Layout.fillWidth: true
    text: network.problem || network.activity || otherwise
    color: network.problem === "" ? Theme.muted : Theme.warning
    font.pixelSize: Theme.smallSize
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
