// The ways of leaving a match before its end.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    /// Who would lose by conceding. Empty where that is not possible.
    required property string conceder
    property string withoutConceding: qsTr("A kept match can be continued later. A discarded one is not recorded.")

    signal stayed
    signal kept
    signal discarded
    signal conceded

    title: qsTr("Leave this match?")
    spoken: conceder === "" ? withoutConceding
          : qsTr("A kept match can be continued later. A discarded one is not recorded. Conceding records a loss for %1.").arg(conceder)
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
            visible: dialog.conceder !== ""
            text: qsTr("Concede")
            onActivated: dialog.conceded()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
