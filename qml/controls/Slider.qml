// A percentage. Left and Right change it by 5, or by 1 with Shift; Home and End go to its ends.
import QtQuick
import QtQuick.Templates as T
import GameVerse

T.Slider {
    id: slider

    required property Setting setting

    /// The player has settled on a value: by a key, or at the end of a drag.
    signal adjusted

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
    Keys.onPressed: event => {
        const step = (event.modifiers & Qt.ShiftModifier ? 1 : 5) * (mirrored ? -1 : 1);
        if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            adjust(setting.value + (event.key === Qt.Key_Left ? -step : step));
        else if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
            adjust(event.key === Qt.Key_Home ? from : to);
        else
            return;
        event.accepted = true;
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
}
