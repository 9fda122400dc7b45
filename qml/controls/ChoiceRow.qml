// A line of a form with a choice. It is left out when there is nothing to choose.
import QtQuick
import QtQuick.Layouts
import GameVerse

FormRow {
    id: row

    required property ChoiceModel choice
    property bool applies: true
    property string note

    visible: applies && choice.names.length > 1

    Chooser {
        objectName: row.choice.objectName
        Layout.fillWidth: true
        label: row.label
        choice: row.choice
        note: row.note
    }
}
