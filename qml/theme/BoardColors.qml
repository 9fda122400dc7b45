// The colours of the chess, draughts and Go boards, under one choice of Board Colours.
import QtQuick

QtObject {
    required property color lightSquare
    required property color darkSquare
    required property color lightDraughtsSquare
    required property color darkDraughtsSquare
    required property color draughtsRim
    required property color goban
    /// The opacity of the wood's grain.
    property real grain
}
