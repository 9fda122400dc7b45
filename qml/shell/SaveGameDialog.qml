// Asks where to save a game.
import QtQuick
import GameVerse

SaveDialog {
    title: qsTr("Save the game")
    spoken: qsTr("The game, with any comments and variations, goes into a file that other programs can open.")
    takenWarning: qsTr("That file exists. Add keeps its games and puts this one after them. Replace loses them all.")
}
