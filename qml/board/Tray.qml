// The numbers or letters that a move can write. Their own keys choose them too.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Item {
    id: tray

    required property BoardInput input
    required property int mover
    readonly property RowModel tokens: input.board.tray
    readonly property int leastPitch: Math.max(Theme.scaled(16) + 14, Theme.leastTarget + grid.spacing)
    readonly property int rows: Math.ceil(tokens.count / Math.max(1, Math.floor(width / leastPitch)))
    readonly property int columns: Math.max(1, Math.ceil(tokens.count / Math.max(1, rows)))
    readonly property int tokenSize: Math.min(Theme.controlHeight, width / columns - grid.spacing)

    signal finished

    function step(by: int): void {
        const available = Array.from(Array(tokens.count).keys(), row => tokens.get(row)).filter(token => token.available);
        const at = available.findIndex(token => token.chosen);
        const next = available[(Math.max(at, by < 0 ? 0 : -1) + by + available.length) % available.length];
        input.pickToken(next?.symbol ?? "");
    }

    implicitHeight: grid.implicitHeight
    visible: tokens.count > 0
    activeFocusOnTab: true
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
    Accessible.role: Roles.choice
    Accessible.name: qsTr("Tray: %1").arg(input.chosenToken || qsTr("nothing chosen"))
    Accessible.description: Settings.brief ? "" : qsTr("Left and Right change it. Enter returns to the board.")

    KeyHandler {
        target: tray

        Action { name: "leftRight"; text: qsTr("Change"); onTriggered: step => tray.step(step) }
        Action { name: "enter"; text: qsTr("Press or choose"); onTriggered: tray.finished() }
        Action { name: "space"; text: qsTr("Press or choose"); onTriggered: tray.finished() }
    }

    FocusRing {
        anchors.fill: grid
        visible: tray.activeFocus
        innerRadius: Theme.gap
    }

    Grid {
        id: grid
        anchors.horizontalCenter: parent.horizontalCenter
        columns: tray.columns
        spacing: Theme.gap / (Touch.inUse ? 4 : 2)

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
                color: chosen ? Theme.sideColor(tray.mover) : !available ? "transparent" : pointer.lit ? Theme.hovered : Theme.raised
                border.color: chosen ? color : available ? Theme.edge : Theme.raised

                Label {
                    anchors.centerIn: parent
                    text: token.symbol
                    color: token.chosen ? Theme.accentText : token.available ? Theme.text : Theme.muted
                    font.weight: token.available ? Font.Bold : Font.Normal
                    font.strikeout: !token.available && tray.mover >= 0
                }

                PointerArea {
                    id: pointer
                    onClicked: tray.input.pickToken(token.symbol)
                }
            }
        }
    }
}
