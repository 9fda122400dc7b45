// A small label above a group of facts.
import QtQuick
import GameVerse

Label {
    color: Theme.accent
    font.pixelSize: Theme.captionSize
    font.weight: Font.DemiBold
    font.capitalization: Font.AllUppercase
    // Arabic letters join.
    font.letterSpacing: Settings.rightToLeft ? 0 : 0.4
}
