// Asks where to save a game.
import QtQuick
import GameVerse

SaveDialog {
    title: qsTr("Save the game")
    spoken: qsTr("The players, the moves and the result go into a file that other programs can open.")
    takenWarning: qsTr("That file exists. Replacing it loses all its games, comments and variations. Choose Replace, or type another name.")
}
