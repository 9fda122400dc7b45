// The choice among moves that share their cells, as when a pawn is promoted.
pragma ComponentBehavior: Bound
import QtQuick
import GameVerse

Dialog {
    id: dialog

    required property BoardInput input

    signal chosen(string notation)

    title: qsTr("Promote to")
    firstFocus: choices.count > 0 ? choices.itemAt(0) : null
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: input.dropPick()

    buttons: [
        Repeater {
            id: choices
            model: dialog.input.choices

            ChoiceButton {
                id: choice

                required property string notation
                required property string label
                required property string art

                height: Theme.controlHeight + 2 * Theme.gap
                leftPadding: mirrored ? horizontalPadding : height
                rightPadding: mirrored ? height : horizontalPadding
                text: label
                onActivated: dialog.chosen(notation)

                Piece {
                    anchors.left: parent.left
                    anchors.leftMargin: Theme.gap
                    width: choice.height
                    height: choice.height
                    mounted: true
                    art: choice.art
                }
            }
        },
        ChoiceButton {
            text: qsTr("Cancel")
            goesBack: true
            onActivated: dialog.input.dropPick()
        }
    ]
}
