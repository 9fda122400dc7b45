// The colours of one theme.
import QtQuick

QtObject {
    required property color background
    required property color surface
    required property color raised
    required property color hovered
    required property color edge
    required property color text
    required property color muted
    required property color accent
    required property color accentText
    required property color warning
    required property color firstSide
    required property color secondSide
    required property color scrim
}
