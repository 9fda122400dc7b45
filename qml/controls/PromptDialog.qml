// Asks for one line of text. It stays open, with the reason, until the text is accepted.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property string label
    required property string submitText
    property alias text: field.text
    property string problem
    property bool waiting

    signal submitted(string text)

    function submit(): void {
        if (waiting)
            return;
        waiting = true;
        submitted(field.text);
    }

    function refuse(reason: string): void {
        waiting = false;
        problem = reason;
        field.forceActiveFocus();
        Sounds.error();
        Voice.say(reason);
    }

    firstFocus: field
    onOpened: field.selectAll()

    buttons: [
        Button {
            text: dialog.submitText
            primary: true
            onActivated: dialog.submit()
        },
        Button {
            text: qsTr("Cancel")
            onActivated: dialog.close()
        }
    ]

    Label {
        Layout.fillWidth: true
        visible: text !== ""
        text: dialog.spoken
        color: Theme.muted
    }

    TextField {
        id: field
        Layout.fillWidth: true
        label: dialog.label
        placeholderText: label
        refused: dialog.problem !== ""
        onTextEdited: dialog.problem = ""
        onAccepted: dialog.submit()
    }

    Label {
        Layout.fillWidth: true
        visible: text !== ""
        text: dialog.problem
        color: Theme.warning
    }
}
