// The analysis board's actions, for the mouse, a finger or a pad.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Dialog {
    id: dialog

    required property var choices

    title: qsTr("Edit")
    firstFocus: offered.count > 0 ? offered.itemAt(0) : null
    preferredWidth: Theme.scaled(536)

    buttons: [
        Repeater {
            id: offered
            model: dialog.choices

            ChoiceButton {
                required property Action modelData

                width: Theme.scaled(230)
                closes: dialog
                text: modelData.text
                onActivated: modelData.triggered(0, "")
            }
        },
        ChoiceButton {
            width: Theme.scaled(230)
            closes: dialog
            text: qsTr("Cancel")
        }
    ]
}
