// What the shared screen asks of a game's field.
import QtQuick
import GameVerse

FocusScope {
    /// Its width over its height.
    required property real aspect
    property list<KeyHint> keys

    focus: true
}
