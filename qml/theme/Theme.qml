// Every colour, size and duration that the screens use.
pragma Singleton
import QtQuick
import GameVerse

QtObject {
    readonly property real textScale: 1
    readonly property bool highContrast: false
    readonly property bool reducedMotion: App.settings.reducedMotion.on

    readonly property color background: "#0F1420"
    readonly property color surface: "#1A2233"
    readonly property color raised: "#243049"
    readonly property color hovered: "#2E3D5C"
    readonly property color frame: "#31497D"
    readonly property color edge: "#6F7F9F"
    readonly property color text: "#F2F5FA"
    readonly property color muted: "#A9B4C8"
    readonly property color accent: "#6CB8FF"
    readonly property color accentText: "#0F1420"
    readonly property color warning: "#FF9C94"
    readonly property color firstSide: "#FFB454"
    readonly property color secondSide: "#5BD6E8"
    readonly property color focusRing: text
    readonly property color scrim: "#B3070A12"

    readonly property string fontFamily: "Inter"
    readonly property int captionSize: scaled(12)
    readonly property int smallSize: scaled(14)
    readonly property int bodySize: scaled(16)
    readonly property int leadSize: scaled(18)
    readonly property int titleSize: scaled(30)
    readonly property int heroSize: scaled(52)

    readonly property int gap: 8
    readonly property int radius: 16
    readonly property int controlHeight: scaled(20) + 24
    readonly property int ringWidth: 3
    /// How far a focus ring reaches beyond its control.
    readonly property int ringReach: 6

    readonly property int quick: reducedMotion ? 0 : 120
    readonly property int calm: reducedMotion ? 0 : 260

    function scaled(pixels: real): int {
        return Math.round(pixels * textScale);
    }

    function sideColor(owner: int): color {
        return owner === 0 ? firstSide : owner === 1 ? secondSide : muted;
    }

    /// The first colour, with a share of the second mixed in.
    function mix(base: color, tint: color, share: real): color {
        return Qt.tint(base, Qt.rgba(tint.r, tint.g, tint.b, share));
    }
}
