// The ways of leaving a match before its end.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property Session session

    spoken: session.binding ? qsTr("This match counts, so it cannot be discarded. A kept match can be continued later.")
          : qsTr("A kept match can be continued later. A discarded one is not recorded.")
    firstFocus: stay
    preferredWidth: Theme.scaled(456)
    closesOnEscape: false
    onEscaped: {
        close();
        session.stay();
    }

    buttons: [
        ChoiceButton {
            id: stay
            closes: dialog
            text: qsTr("Keep Playing")
            primary: true
            onActivated: dialog.session.stay()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Keep for Later")
            onActivated: dialog.session.keepForLater()
        },
        ChoiceButton {
            closes: dialog
            visible: !dialog.session.binding
            text: qsTr("Discard")
            onActivated: dialog.session.discard()
        },
        ChoiceButton {
            closes: dialog
            visible: dialog.session.canResign
            text: qsTr("Resign")
            onActivated: dialog.session.askToResign()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
