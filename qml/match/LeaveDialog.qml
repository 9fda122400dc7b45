// What becomes of a match that is left before its end.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property MatchModel match

    component Choice: Button {
        width: Math.max(implicitWidth, Theme.scaled(190))
        onActivated: dialog.close()
    }

    title: qsTr("Leave this match?")
    spoken: qsTr("A kept match can be continued later. A discarded one is not recorded. Conceding records a loss for %1.").arg(match.playerOneName)
    firstFocus: stay
    preferredWidth: Theme.scaled(456)

    buttons: [
        Choice {
            id: stay
            text: qsTr("Keep Playing")
            primary: true
        },
        Choice {
            text: qsTr("Keep for Later")
            onActivated: dialog.match.keepForLater()
        },
        Choice {
            text: qsTr("Discard")
            onActivated: dialog.match.discard()
        },
        Choice {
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
