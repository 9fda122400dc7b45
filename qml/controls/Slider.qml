// A percentage. Left and Right change it by 5, or by 1 with Shift; Home and End go to its ends.
import QtQuick
import QtQuick.Templates as T
import GameVerse

T.Slider {
    id: slider

    required property Setting setting

    /// The player has settled on a value: by a key, or at the end of a drag.
    signal adjusted

    function nudge(rightwards: int): void {
        adjust(setting.value + (mirrored ? -rightwards : rightwards));
    }

    function adjust(to: int): void {
        setting.value = to;
        adjusted();
    }

    implicitWidth: Theme.scaled(320)
    implicitHeight: Theme.controlHeight
    leftPadding: mirrored ? Theme.scaled(60) : 0
    rightPadding: mirrored ? 0 : Theme.scaled(60)
    from: setting.minimum
    to: setting.maximum
    stepSize: 1
    value: setting.value
    Accessible.role: Accessible.Slider
    Accessible.name: setting.name
    onMoved: setting.value = Math.round(value)
    onPressedChanged: {
        if (!pressed)
            adjusted();
    }

    background: Rectangle {
        x: slider.leftPadding
        y: (slider.height - height) / 2
        width: slider.availableWidth
        height: Theme.gap
        radius: height / 2
        color: Theme.raised
        border.color: Theme.edge

        Rectangle {
            anchors.left: parent.left
            width: slider.position * (parent.width - slider.handle.width) + slider.handle.width / 2
            height: parent.height
            radius: height / 2
            color: Theme.accent
        }
    }

    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: 3 * Theme.gap
        height: width
        radius: width / 2
        color: Theme.accent

        FocusRing {
            visible: slider.activeFocus
        }
    }

    Label {
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("%L1%").arg(slider.setting.value)
        font.weight: Font.DemiBold
    }

    KeyHandler {
        target: slider

        Action { name: "leftRight"; text: qsTr("Change"); onTriggered: step => slider.nudge(5 * step) }
        Action { name: "fineLeftRight"; text: qsTr("Change by 1%"); onTriggered: step => slider.nudge(step) }
        Action { name: "ends"; text: qsTr("The lowest or highest value"); onTriggered: step => slider.adjust(step < 0 ? slider.from : slider.to) }
    }
}
