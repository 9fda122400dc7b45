// The contrast of each theme, by the WCAG 2 formula.
import QtQuick
import GameVerse

ShellCase {
    function luminance(color) {
        const linear = value => value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
    }

    function contrast(one, other) {
        return (Math.max(luminance(one), luminance(other)) + 0.05) / (Math.min(luminance(one), luminance(other)) + 0.05);
    }

    function check(inks, grounds, least) {
        for (const ink of inks) {
            for (const ground of grounds) {
                const ratio = contrast(Theme[ink] ?? ink, Theme[ground] ?? ground);
                verify(ratio >= least, `${ink} on ${ground} is ${ratio.toFixed(2)}:1`);
            }
        }
    }

    function test_theFormulaGivesKnownRatios() {
        fuzzyCompare(contrast(Qt.color("black"), Qt.color("white")), 21, 0.001);
        fuzzyCompare(contrast(Qt.color("#777777"), Qt.color("white")), 4.48, 0.01);
    }

    function test_theme_data() {
        return [{ tag: "dark", least: 4.5 }, { tag: "light", least: 4.5 }, { tag: "high_contrast", least: 7 }];
    }

    function test_theme(theme) {
        Settings.theme.choice.chooseKey(theme.tag);
        compare(Settings.theme.choice.key, theme.tag);
        const grounds = ["background", "surface", "raised", "hovered", "pointed"];
        const sides = ["firstSide", "secondSide"];
        check(["text", "muted", "accent", "warning", ...sides], grounds, theme.least);
        check(["accentText"], ["accent", "accentLit", ...sides], theme.least);

        check(["focusRing", ...sides], grounds, 3);
        check(["whitePiece", "yellowDisc", "redDisc"], ["frame", "frameLit", "frameBack"], 3);
        for (let choice = 0; choice < Settings.boardColours.choice.names.length; ++choice) {
            Settings.boardColours.choice.choose(choice);
            const sheets = ["lightSquare", "darkSquare", "lightDraughtsSquare", "darkDraughtsSquare", "goban"].map(name => Theme.boards[name]);
            check(["boardInk"], [...sheets, "whitePiece"], theme.least);
            check(["blackPiece", "boardAlarm"], sheets, 3);
        }
        check(["edge"], ["background", "surface", "raised"], 3);
        for (const side of sides) {
            check([side], [Theme.mix(Theme.raised, Theme[side], Theme.wash)], 3);
            for (const ground of ["raised", "background"])
                check([Theme.mix(Theme[ground], Theme[side], Theme.faded)], [ground], 3);
        }
        check([Theme.mix(Theme.raised, Theme.muted, Theme.faded)], ["raised"], 3);
    }

    name: "Contrast"
}
