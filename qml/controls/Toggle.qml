// A setting that is on or off, and says which in a word.
import QtQuick
import QtQuick.Templates as T
import GameVerse

T.CheckBox {
    id: toggle

    required property Setting setting
    /// Otherwise Enter is left to the form around it.
    property bool takesEnter: true

    function turn(on: bool): void {
        setting.on = on;
        Sounds.confirm();
    }

    implicitWidth: leftPadding + rightPadding + Math.max(Theme.scaled(48), Math.ceil(implicitContentWidth))
    implicitHeight: Theme.controlHeight
    leftPadding: mirrored ? 0 : indicator.width + 2 * Theme.gap
    rightPadding: mirrored ? indicator.width + 2 * Theme.gap : 0
    checked: setting.on
    Accessible.role: Accessible.CheckBox
    Accessible.name: setting.name
    onToggled: turn(checked)

    indicator: Pill {
        x: toggle.mirrored ? toggle.width - width : 0
        y: (toggle.height - height) / 2
        width: 2 * height - Theme.gap
        height: Theme.scaled(16) + 2 * Theme.gap
        filled: toggle.checked
        lit: toggle.hovered && !Touch.byFinger

        Rectangle {
            x: toggle.checked !== toggle.mirrored ? parent.width - width - y : y
            y: 5
            width: parent.height - 2 * y
            height: width
            radius: width / 2
            color: toggle.checked ? Theme.accentText : Theme.muted

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }

        FocusRing {
            visible: toggle.activeFocus
        }
    }

    contentItem: Label {
        text: toggle.checked ? qsTr("On") : qsTr("Off")
        font.weight: Font.DemiBold
        verticalAlignment: Text.AlignVCenter
    }

    KeyHandler {
        target: toggle

        Action { name: "enter"; text: qsTr("Press or choose"); enabled: toggle.takesEnter; onTriggered: toggle.turn(!toggle.checked) }
        Action { name: "leftRight"; text: qsTr("Change"); onTriggered: step => toggle.turn((step > 0) !== toggle.mirrored) }
        KeyHint { name: "space"; text: qsTr("Press or choose") }
    }
}
