// The settings by keyboard and by mouse.
import QtQuick
import GameVerse

ShellCase {
    function test_keysAdjustAVolume() {
        const volume = Settings.masterVolume;
        activate("Settings");
        compare(focusedName(), "Master Volume");
        keyClick(Qt.Key_Left);
        compare(volume.value, 75);
        keyClick(Qt.Key_Right, Qt.ShiftModifier);
        verify(label("76%"));
        press(Qt.Key_End, Qt.Key_Right);
        compare(volume.value, 100);
        press(Qt.Key_Home, Qt.Key_Down);
        compare([volume.value, focusedName()], [0, "UI Volume"]);
    }

    function test_aTrackTakesClicksAndDrags() {
        activate("Settings");
        settle();
        const slider = focused();
        mouseClick(slider, slider.availableWidth / 2, slider.height / 2);
        fuzzyCompare(Settings.masterVolume.value, 50, 1);
        mouseDrag(slider, slider.availableWidth / 2, slider.height / 2, -slider.availableWidth / 2, 0);
        compare(Settings.masterVolume.value, 0);
    }

    function test_togglesAndReset() {
        activate("Settings");
        activate("Mute All");
        verify(Settings.muted.on);
        keyClick(Qt.Key_Space);
        verify(!Settings.muted.on);
        tabTo("Reduced Motion");
        const toggle = focused();
        click(toggle);
        compare([Theme.quick, Theme.calm], [0, 0]);
        activate("Reset to Defaults");
        verify(!toggle.checked && Theme.calm > 0);
    }

    function test_reducedMotionPutsAPieceStraightInItsPlace() {
        Settings.reducedMotion.on = true;
        startMatch("four_in_a_row");
        verify(match.play("1"));
        compare(find(item => item instanceof PlacedPiece).y, cellItem(cell("column 1, row 1")).y);
    }

    name: "Settings"
}
