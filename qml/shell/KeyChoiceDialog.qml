// Asks which of an action's keys is meant, when its row in the help has been chosen.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Dialog {
    id: dialog

    required property Action action

    signal chosen(int choice)

    title: action.text
    firstFocus: keys.count > 0 ? keys.itemAt(0) as Button : cancel
    preferredWidth: Theme.scaled(456)

    buttons: [
        Repeater {
            id: keys
            model: dialog.action.choices

            ChoiceButton {
                required property int index
                required property string modelData

                text: modelData
                onActivated: {
                    dialog.close();
                    dialog.chosen(index);
                }
            }
        },
        ChoiceButton {
            id: cancel
            text: qsTr("Cancel")
            closes: dialog
        }
    ]
}
