// The ways of leaving a match before its end.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    property bool offersResigning: true

    signal stayed
    signal kept
    signal discarded
    signal resignWanted

    title: qsTr("Leave this match?")
    spoken: qsTr("A kept match can be continued later. A discarded one is not recorded.")
    firstFocus: stay
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: {
        close();
        stayed();
    }

    buttons: [
        ChoiceButton {
            id: stay
            closes: dialog
            text: qsTr("Keep Playing")
            primary: true
            onActivated: dialog.stayed()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Keep for Later")
            onActivated: dialog.kept()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Discard")
            onActivated: dialog.discarded()
        },
        ChoiceButton {
            closes: dialog
            visible: dialog.offersResigning
            text: qsTr("Resign")
            onActivated: dialog.resignWanted()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
