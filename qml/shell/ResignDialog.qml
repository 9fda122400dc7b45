// Asks whether a match is to be resigned, and by whom where either person may.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    /// A name for each side, or the empty text for one that cannot resign.
    required property var resigners
    readonly property var names: Array.from(resigners).filter(name => name !== "")

    signal resigned(int side)

    title: qsTr("Resign this match?")
    spoken: names.length > 1 ? qsTr("Whoever resigns loses it.") : qsTr("That is a loss for %1.").arg(names[0])
    firstFocus: stay
    preferredWidth: Theme.scaled(456)

    buttons: [
        ChoiceButton {
            id: stay
            closes: dialog
            text: qsTr("Keep Playing")
            primary: true
        },
        Repeater {
            model: dialog.resigners

            ChoiceButton {
                required property int index
                required property string modelData

                closes: dialog
                visible: modelData !== ""
                text: dialog.names.length > 1 ? qsTr("%1 Resigns").arg(modelData) : qsTr("Resign")
                onActivated: dialog.resigned(index)
            }
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
