// Every colour, size and duration that the screens use.
pragma Singleton
import QtQuick
import GameVerse

QtObject {
    /// The window's, which the shell keeps up to date.
    property size room
    /// Everything grows in a large window, a little less than the window does, and by eighths.
    readonly property real zoom: Math.max(1, Math.floor(2 + 6 * Math.min(room.width / 1280, room.height / 720)) / 8)
    readonly property real textScale: Number(Settings.textSize.choice.key) / 100
    readonly property bool reducedMotion: Settings.reducedMotion.on
    readonly property bool highContrast: Settings.themeKey === "high_contrast"

    readonly property Colors dark: Colors {
        background: "#0F1420"
        surface: "#1A2233"
        raised: "#243049"
        hovered: "#2E3D5C"
        edge: "#6F7F9F"
        text: "#F2F5FA"
        muted: "#A9B4C8"
        accent: "#6CB8FF"
        accentText: "#0F1420"
        warning: "#FF9C94"
        firstSide: "#FFB454"
        secondSide: "#5BD6E8"
        scrim: "#B3070A12"
    }
    readonly property Colors light: Colors {
        background: "#EDF1F8"
        surface: "#FFFFFF"
        raised: "#E1E8F4"
        hovered: "#D5DFEF"
        edge: "#66738F"
        text: "#141B2B"
        muted: "#424E66"
        accent: "#0B54AA"
        accentText: "#FFFFFF"
        warning: "#A3221A"
        firstSide: "#8A3F00"
        secondSide: "#005A68"
        scrim: "#99323B4F"
    }
    readonly property Colors contrasting: Colors {
        background: "#000000"
        surface: "#000000"
        raised: "#161616"
        hovered: "#2B2B2B"
        edge: "#FFFFFF"
        text: "#FFFFFF"
        muted: "#E4E4E4"
        accent: "#8CCBFF"
        accentText: "#000000"
        warning: "#FFB4AC"
        firstSide: "#FFD21F"
        secondSide: "#4DF0FF"
        scrim: "#E0000000"
    }
    readonly property Colors colors: highContrast ? contrasting : Settings.themeKey === "light" ? light : dark

    readonly property BoardColors woodenBoards: BoardColors {
        lightSquare: "#F1DDB7"
        darkSquare: "#BC9168"
        lightDraughtsSquare: "#F3E6C8"
        darkDraughtsSquare: "#71A077"
        draughtsRim: "#6B4226"
        goban: "#E3BC72"
        grain: 0.1
    }
    readonly property BoardColors greenBoards: BoardColors {
        lightSquare: "#EEEFD3"
        darkSquare: "#7BA05C"
        lightDraughtsSquare: "#E4F0E6"
        darkDraughtsSquare: "#5AA395"
        draughtsRim: "#1E4F45"
        goban: "#BFCF95"
    }
    readonly property BoardColors blueBoards: BoardColors {
        lightSquare: "#D3DCEC"
        darkSquare: "#7590BC"
        lightDraughtsSquare: "#F0EBDC"
        darkDraughtsSquare: "#5F9FC4"
        draughtsRim: "#234468"
        goban: "#B4C8E6"
    }
    readonly property BoardColors stoneBoards: BoardColors {
        lightSquare: "#E0E0DC"
        darkSquare: "#94979C"
        lightDraughtsSquare: "#EFE7DE"
        darkDraughtsSquare: "#C4857A"
        draughtsRim: "#4A4D55"
        goban: "#C2C3BF"
    }
    readonly property BoardColors contrastingBoards: BoardColors {
        lightSquare: "#FFFFFF"
        darkSquare: "#8FA6D6"
        lightDraughtsSquare: "#FFFFFF"
        darkDraughtsSquare: "#79B987"
        draughtsRim: "#6B4226"
        goban: "#F2D48F"
    }
    readonly property BoardColors boards: highContrast ? contrastingBoards : ({ green: greenBoards, blue: blueBoards, stone: stoneBoards })[Settings.boardColours.choice.key] ?? woodenBoards

    readonly property color background: colors.background
    readonly property color surface: colors.surface
    readonly property color raised: colors.raised
    readonly property color hovered: colors.hovered
    readonly property color edge: colors.edge
    readonly property color text: colors.text
    readonly property color muted: colors.muted
    readonly property color accent: colors.accent
    readonly property color accentText: colors.accentText
    readonly property color warning: colors.warning
    readonly property color firstSide: colors.firstSide
    readonly property color secondSide: colors.secondSide
    readonly property color scrim: colors.scrim
    /// Chequered and wooden boards are light in every theme, so what stands on them never changes.
    readonly property color whitePiece: "#FBF8F1"
    readonly property color blackPiece: "#252C3B"
    readonly property color boardInk: "#0B0F18"
    readonly property color boardAlarm: "#860A12"
    readonly property color boardGlow: "#FFD94A"
    readonly property color grainInk: "#5A3410"
    /// An upright frame and its discs are the same in every theme too.
    readonly property color frame: "#1C3F9E"
    readonly property color frameLit: "#234DB0"
    readonly property color frameBack: "#0F1420"
    readonly property color yellowDisc: "#FFD23F"
    readonly property color redDisc: "#FF8172"
    readonly property var confetti: [firstSide, secondSide, accent, "#FF7EB6", "#6FDC8C", boardGlow]
    /// In High Contrast every outline is white, so the ring has a colour that nothing else has.
    readonly property color focusRing: highContrast ? "#FF8CFF" : text
    readonly property color pointed: mix(surface, accent, 0.08)
    readonly property color accentLit: mix(accent, text, 0.3)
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

    /// Even, so that half of it is whole pixels too.
    readonly property int gap: 2 * Math.floor(4 * zoom)
    readonly property int radius: zoomed(16)
    readonly property int controlHeight: scaled(20) + 3 * gap
    /// The least size of a row or a tile, which a finger needs larger than the mouse does.
    readonly property int leastTarget: Touch.inUse ? Touch.targetSize : 0
    readonly property int ringWidth: zoomed(3)
    /// How far a focus ring reaches beyond its control.
    readonly property int ringReach: zoomed(6)

    readonly property int quick: reducedMotion ? 0 : 120
    readonly property int calm: reducedMotion ? 0 : 260
    readonly property int slow: reducedMotion ? 0 : 700
    readonly property int festive: reducedMotion ? 0 : 2200

    /// For what is no text, and so grows with the window alone.
    function zoomed(pixels: real): int {
        return Math.round(pixels * zoom);
    }

    /// For text, and what must have room for it.
    function scaled(pixels: real): int {
        return Math.round(pixels * zoom * textScale);
    }

    function sideColor(owner: int): color {
        return owner === 0 ? firstSide : owner === 1 ? secondSide : muted;
    }

    /// The first colour, with a share of the second mixed in.
    function mix(base: color, tint: color, share: real): color {
        return Qt.tint(base, Qt.rgba(tint.r, tint.g, tint.b, share));
    }
}
