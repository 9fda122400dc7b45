// One line of typed text.
import QtQuick
import QtQuick.Templates as T
import GameVerse

T.TextField {
    id: field

    required property string label
    property bool refused
    property string textBefore
    readonly property bool takesDoubleClicks: true

    implicitWidth: Theme.scaled(280)
    implicitHeight: Theme.controlHeight
    leftPadding: 2.5 * Theme.gap
    rightPadding: 2.5 * Theme.gap
    horizontalAlignment: TextInput.AlignLeft
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodySize
    selectByMouse: true
    hoverEnabled: true
    Accessible.role: Accessible.EditableText
    Accessible.name: label
    Accessible.editable: true
    onTextEdited: Voice.reportEdit(field, textBefore, text, cursorPosition)
    onTextChanged: textBefore = text

    KeyHandler {
        target: field

        KeyHint { name: "enter"; text: qsTr("Press or choose") }
    }

    background: Pill {
        lit: field.hovered && !Touch.byFinger && !field.activeFocus
        border.color: field.refused ? Theme.warning : Theme.edge

        Label {
            anchors.fill: parent
            leftPadding: field.leftPadding
            rightPadding: field.rightPadding
            verticalAlignment: Text.AlignVCenter
            visible: field.text === "" && field.preeditText === ""
            text: field.placeholderText
            color: Theme.muted
            wrapMode: Text.NoWrap
        }

        FocusRing {
            visible: field.activeFocus
        }
    }
}
