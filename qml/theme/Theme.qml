// Every colour, size and duration that the screens use.
pragma Singleton
import QtQuick
import GameVerse

QtObject {
    readonly property real textScale: Number(Settings.textSize.choice.key) / 100
    readonly property bool reducedMotion: Settings.reducedMotion.on
    readonly property bool highContrast: Settings.theme.choice.key === "high_contrast"

    readonly property Colors dark: Colors {
        background: "#0F1420"
        surface: "#1A2233"
        raised: "#243049"
        hovered: "#2E3D5C"
        frame: "#31497D"
        edge: "#6F7F9F"
        text: "#F2F5FA"
        muted: "#A9B4C8"
        accent: "#6CB8FF"
        accentText: "#0F1420"
        warning: "#FF9C94"
        firstSide: "#FFB454"
        secondSide: "#5BD6E8"
        scrim: "#B3070A12"
        lightSquare: "#D3DCEC"
        darkSquare: "#7590BC"
        wood: "#D9B56E"
    }
    readonly property Colors light: Colors {
        background: "#EDF1F8"
        surface: "#FFFFFF"
        raised: "#E1E8F4"
        hovered: "#D5DFEF"
        frame: "#B4CBF2"
        edge: "#66738F"
        text: "#141B2B"
        muted: "#424E66"
        accent: "#0B54AA"
        accentText: "#FFFFFF"
        warning: "#A3221A"
        firstSide: "#8A3F00"
        secondSide: "#005A68"
        scrim: "#99323B4F"
        lightSquare: "#EEF2F9"
        darkSquare: "#8BA5CF"
        wood: "#E8C887"
    }
    readonly property Colors contrasting: Colors {
        background: "#000000"
        surface: "#000000"
        raised: "#161616"
        hovered: "#2B2B2B"
        frame: "#1C3694"
        edge: "#FFFFFF"
        text: "#FFFFFF"
        muted: "#E4E4E4"
        accent: "#8CCBFF"
        accentText: "#000000"
        warning: "#FFB4AC"
        firstSide: "#FFD21F"
        secondSide: "#4DF0FF"
        scrim: "#E0000000"
        lightSquare: "#FFFFFF"
        darkSquare: "#8FA6D6"
        wood: "#F2D48F"
    }
    readonly property Colors colors: highContrast ? contrasting : Settings.theme.choice.key === "light" ? light : dark

    readonly property color background: colors.background
    readonly property color surface: colors.surface
    readonly property color raised: colors.raised
    readonly property color hovered: colors.hovered
    readonly property color frame: colors.frame
    readonly property color edge: colors.edge
    readonly property color text: colors.text
    readonly property color muted: colors.muted
    readonly property color accent: colors.accent
    readonly property color accentText: colors.accentText
    readonly property color warning: colors.warning
    readonly property color firstSide: colors.firstSide
    readonly property color secondSide: colors.secondSide
    readonly property color scrim: colors.scrim
    readonly property color lightSquare: colors.lightSquare
    readonly property color darkSquare: colors.darkSquare
    readonly property color wood: colors.wood
    /// Chequered and wooden boards are light in every theme, so what stands on them never changes.
    readonly property color whitePiece: "#FBF8F1"
    readonly property color blackPiece: "#252C3B"
    readonly property color boardInk: "#0B0F18"
    readonly property color boardAlarm: "#860A12"
    readonly property color boardGlow: "#FFD94A"
    /// In High Contrast every outline is white, so the ring has a colour that nothing else has.
    readonly property color focusRing: highContrast ? "#FF8CFF" : text
    readonly property color pointed: mix(surface, accent, 0.08)
    readonly property color accentLit: mix(accent, text, 0.3)
    readonly property color frameLit: mix(frame, accent, 0.18)
    /// Surfaces that the other themes set apart by their shade have an outline in High Contrast.
    readonly property int outline: highContrast ? 1 : 0
    /// The opacity of a mark that is there only in part, and the share of a side's colour in its cell.
    readonly property real faded: colors === light ? 0.7 : 0.56
    readonly property real wash: 0.16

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
    /// The least size of a row or a tile, which a finger needs larger than the mouse does.
    readonly property int leastTarget: Touch.inUse ? Touch.targetSize : 0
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
