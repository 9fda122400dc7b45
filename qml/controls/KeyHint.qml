// One key of a screen and what it does.
import QtQuick

QtObject {
    required property string keys
    required property string action
    /// It is shown at the foot of the screen, besides in the help.
    property bool featured
    property bool applies: true
}
