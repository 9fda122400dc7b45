// A small label above a group of facts.
import QtQuick
import GameVerse

Label {
    color: Theme.accent
    font.pixelSize: Theme.captionSize
    font.weight: Font.DemiBold
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.4
}
