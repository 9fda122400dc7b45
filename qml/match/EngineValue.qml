// A typed value of an engine's. Enter or leaving the field keeps it, and Escape takes it back.
import QtQuick
import QtQuick.Layouts
import GameVerse

TextField {
    id: field

    required property string value
    /// Whoever takes the text says here why it is refused.
    property string refusal

    signal typed(string text)

    function restore(): void {
        text = Qt.binding(() => field.value);
    }

    Layout.fillWidth: true
    text: value
    maximumLength: 4000
    refused: refusal !== ""
    onValueChanged: refusal = ""
    onTextEdited: refusal = ""
    onEditingFinished: {
        if (text === value)
            return;
        typed(text);
        restore();
        if (activeFocus && !refused)
            Voice.sayOnce(qsTr("%1: %2").arg(label).arg(text));
    }

    KeyHandler {
        target: field

        Action { name: "escape"; text: qsTr("Cancel"); enabled: field.text !== field.value; onTriggered: field.restore() }
    }
}
