// Text in the theme's font. It is never read as markup, so a player's name stays as typed.
import QtQuick
import GameVerse

Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodySize
    // A name in a right-to-left script lines up with the text around it.
    horizontalAlignment: Text.AlignLeft
    wrapMode: Text.Wrap
}
