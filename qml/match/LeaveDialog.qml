// What becomes of a match that is left before its end.
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property MatchModel match

    title: qsTr("Leave this match?")
    spoken: match.fromFile ? qsTr("A kept match can be continued later. A game from a file is not recorded.")
          : qsTr("A kept match can be continued later. A discarded one is not recorded. Conceding records a loss for %1.").arg(match.playerOneName)
    firstFocus: stay
    preferredWidth: Theme.scaled(456)

    buttons: [
        ChoiceButton {
            id: stay
            closes: dialog
            text: qsTr("Keep Playing")
            primary: true
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Keep for Later")
            onActivated: dialog.match.keepForLater()
        },
        ChoiceButton {
            closes: dialog
            text: qsTr("Discard")
            onActivated: dialog.match.discard()
        },
        ChoiceButton {
            closes: dialog
            visible: !dialog.match.fromFile
            text: qsTr("Concede")
            onActivated: dialog.match.concede()
        }
    ]

    Label {
        Layout.fillWidth: true
        text: dialog.spoken
        color: Theme.muted
    }
}
