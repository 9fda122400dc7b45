// The piece of the side that has won, if one has.
import QtQuick
import GameVerse

Piece {
    required property MatchPresenter match

    visible: match.winner >= 0
    width: match.winner >= 0 ? Theme.zoomed(56) : 0
    height: Theme.zoomed(56)
    mounted: true
    owner: match.winner
    art: match.seats.get(owner).art ?? ""
    symbol: match.seats.get(owner).symbol ?? ""
}
