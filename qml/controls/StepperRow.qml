// A line of a form with a choice among too many to show.
import QtQuick.Layouts
import GameVerse

FormRow {
    id: row

    required property ChoiceModel choice
    property string name: choice.objectName

    Stepper {
        objectName: row.name
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.scaled(250)
        label: row.label
        choice: row.choice
        sideways: true
    }
}
