// A name. Typing or Enter begins an edit, Enter keeps it, and Escape takes it back.
import QtQuick
import GameVerse

TextField {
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
            App.voice.sayOnce(App.voice.usesUiAutomation ? text : Accessible.name);
        } else {
            beginEdit();
            selectAll();
            App.voice.sayOnce(qsTr("Type a new name, then press Enter."));
        }
    }

    text: name
    onTextEdited: {
        beginEdit();
        renamed(text);
    }
    onActiveFocusChanged: editing = false
    Keys.onReturnPressed: toggleEdit()
    Keys.onEnterPressed: toggleEdit()
    Keys.onEscapePressed: event => {
        event.accepted = editing;
        if (editing) {
            renamed(nameBefore);
            toggleEdit();
        }
    }
}
