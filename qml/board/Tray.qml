// The numbers or letters that a move can write. Their own keys choose them too.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: tray

    required property BoardInput input
    required property int mover
    readonly property RowModel tokens: input.board.tray
    readonly property int columns: Math.max(1, Math.ceil(tokens.count / Math.ceil(tokens.count * Theme.scaled(30) / Math.max(1, width))))
    readonly property int tokenSize: Math.min(Theme.controlHeight, width / columns - grid.spacing)

    implicitHeight: grid.implicitHeight
    visible: tokens.count > 0
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Tray")

    Grid {
        id: grid
        anchors.horizontalCenter: parent.horizontalCenter
        columns: tray.columns
        spacing: Theme.gap / 2

        Repeater {
            model: tray.tokens

            Rectangle {
                id: token

                required property string symbol
                required property bool available
                required property bool chosen

                objectName: `token ${symbol}`
                width: tray.tokenSize
                height: tray.tokenSize
                radius: Theme.gap
                color: chosen ? Theme.sideColor(tray.mover) : !available ? "transparent" : pointer.containsMouse ? Theme.hovered : Theme.raised
                border.color: chosen ? color : available ? Theme.edge : Theme.raised
                Accessible.role: Accessible.RadioButton
                Accessible.name: available ? symbol : qsTr("%1, unavailable").arg(symbol)
                Accessible.checked: chosen
                Accessible.onPressAction: tray.input.pickToken(symbol)

                Label {
                    anchors.centerIn: parent
                    text: token.symbol
                    color: token.chosen ? Theme.accentText : token.available ? Theme.text : Theme.muted
                    font.weight: token.available ? Font.Bold : Font.Normal
                    font.strikeout: !token.available
                }

                MouseArea {
                    id: pointer
                    anchors.fill: parent
                    hoverEnabled: true
                    onClicked: tray.input.pickToken(token.symbol)
                }
            }
        }
    }
}
