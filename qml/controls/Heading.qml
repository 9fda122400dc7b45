// The title of a screen or a dialog.
import QtQuick
import GameVerse

Label {
    font.pixelSize: Theme.titleSize
    font.weight: Font.Bold
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
