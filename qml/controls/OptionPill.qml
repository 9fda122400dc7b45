// One of a choice's options. The keys belong to the control that it is in.
import QtQuick
import GameVerse

Pill {
    id: option

    required property string text
    property real padding
    property bool ringed

    signal clicked

    objectName: text
    implicitWidth: Math.max(implicitHeight, Math.ceil(name.implicitWidth) + 2 * padding)
    implicitHeight: Theme.controlHeight
    lit: pointer.lit

    Label {
        id: name
        anchors.centerIn: parent
        text: option.text
        color: option.filled ? Theme.accentText : Theme.text
        font.weight: Font.DemiBold
    }

    FocusRing {
        visible: option.ringed
    }

    PointerArea {
        id: pointer
        onClicked: option.clicked()
    }
}
