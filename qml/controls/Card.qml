// A surface that groups what belongs together.
import QtQuick
import GameVerse

Rectangle {
    color: Theme.surface
    radius: Theme.radius
    border.color: Theme.edge
    border.width: Theme.outline
}
