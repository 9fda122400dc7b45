// A name. Typing or Enter begins an edit, Enter keeps it, and Escape takes it back.
import QtQuick
import GameVerse

TextField {
    id: field

    required property string name
    property bool editing
    property string nameBefore

    signal renamed(string name)

    function beginEdit(): void {
        if (!editing)
            nameBefore = name;
        editing = true;
    }

    function toggleEdit(): void {
        if (editing) {
            editing = false;
            deselect();
            Voice.sayOnce(qsTr("%1: %2").arg(label).arg(text));
        } else {
            beginEdit();
            selectAll();
            Voice.sayOnce(qsTr("Type a new name, then press Enter."));
        }
    }

    function cancelEdit(): void {
        renamed(nameBefore);
        toggleEdit();
    }

    text: name
    onTextEdited: {
        beginEdit();
        renamed(text);
    }
    onActiveFocusChanged: editing = false

    KeyHandler {
        target: field

        Action { name: "enter"; text: qsTr("Edit a name"); onTriggered: field.toggleEdit() }
        Action { name: "escape"; text: qsTr("Cancel"); enabled: field.editing; onTriggered: field.cancelEdit() }
    }
}
