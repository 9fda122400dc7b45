// How a round or a match ended, and where to go from there.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Dialog {
    id: dialog

    required property MatchModel match
    readonly property bool seriesGoesOn: match.phase === MatchModel.RoundOver

    signal leaveWanted(int screen)

    title: match.resultHeadline
    spoken: Words.paragraph(match.resultDetails)
    firstFocus: onwards
    preferredWidth: Theme.scaled(456)

    emblem: Piece {
        visible: dialog.match.winner >= 0
        width: 56
        height: 56
        owner: dialog.match.winner
        art: dialog.match.seats.get(owner).art ?? ""
        symbol: dialog.match.seats.get(owner).symbol ?? ""
    }

    component Choice: Button {
        width: Math.max(implicitWidth, Theme.scaled(190))
        onActivated: dialog.close()
    }

    buttons: [
        Choice {
            id: onwards
            text: dialog.seriesGoesOn ? qsTr("Next Round") : qsTr("Rematch")
            primary: true
            onActivated: dialog.seriesGoesOn ? dialog.match.startNextRound() : dialog.match.rematch()
        },
        Choice {
            text: qsTr("View Final Board")
        },
        Choice {
            visible: !dialog.seriesGoesOn
            text: qsTr("Replay")
            onActivated: dialog.match.replay()
        },
        Choice {
            visible: dialog.seriesGoesOn
            text: qsTr("New Match")
            onActivated: dialog.match.rematch()
        },
        Choice {
            visible: !dialog.seriesGoesOn
            text: qsTr("New Setup")
            onActivated: dialog.leaveWanted(Navigator.Setup)
        },
        Choice {
            text: qsTr("Return to Library")
            onActivated: dialog.leaveWanted(Navigator.Library)
        }
    ]

    Label {
        Layout.fillWidth: true
        text: Words.joined(dialog.match.resultDetails, "\n")
        lineHeight: 1.25
    }

    SaveStatus {
        visible: !dialog.seriesGoesOn
        successor: onwards
    }
}
