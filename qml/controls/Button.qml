// A button that Enter presses as well as Space.
import QtQuick
import QtQuick.Templates as T
import GameVerse

T.Button {
    id: button

    property bool primary
    property bool goesBack
    /// Its text gets a little smaller where it would not fit.
    property bool squeezes
    /// Someone who keeps clicking it means each click, as when stepping through moves.
    property bool takesRunsOfClicks
    property bool takesDoubleTaps
    /// An unavailable button keeps its place in the Tab order, and says that it is unavailable.
    property bool available: true
    readonly property bool underMouse: hovered && !Touch.byFinger

    signal activated

    function press(): void {
        if (!available) {
            Sounds.error();
            return;
        }
        goesBack ? Sounds.back() : Sounds.confirm();
        activated();
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Math.max(Theme.controlHeight, implicitContentHeight + 2 * Theme.gap)
    horizontalPadding: 3 * Theme.gap
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Accessible.role: Accessible.Button
    Accessible.name: available ? text : qsTr("%1, unavailable").arg(text)
    Accessible.onPressAction: press()
    onClicked: press()
    onUnderMouseChanged: {
        if (underMouse)
            Sounds.focusMoved();
    }

    contentItem: Label {
        text: button.text
        color: !button.available ? Theme.muted : button.primary ? Theme.accentText : Theme.text
        font.weight: button.available ? Font.DemiBold : Font.Normal
        fontSizeMode: button.squeezes ? Text.HorizontalFit : Text.FixedSize
        minimumPixelSize: Theme.captionSize
        wrapMode: button.squeezes ? Text.NoWrap : Text.Wrap
        // Arabic has no italics.
        font.italic: !button.available && !Settings.rightToLeft
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    background: Pill {
        filled: button.primary && button.available
        lit: button.available && (button.underMouse || button.down)

        FocusRing {
            visible: button.activeFocus
        }
    }

    KeyHandler {
        target: button

        Action { name: "enter"; text: qsTr("Press or choose"); onTriggered: button.press() }
        KeyHint { name: "space"; text: qsTr("Press or choose") }
    }
}
