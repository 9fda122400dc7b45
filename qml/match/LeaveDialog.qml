// What becomes of a board game's match that is left before its end.
import QtQuick
import GameVerse

WaysToLeave {
    required property MatchModel match

    conceder: match.fromFile ? "" : match.playerOneName
    withoutConceding: qsTr("A kept match can be continued later. A game from a file is not recorded.")
    onKept: match.keepForLater()
    onDiscarded: match.discard()
    onConceded: match.concede()
}
