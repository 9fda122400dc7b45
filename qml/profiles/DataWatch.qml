// Tells the player, on whatever screen, what happens to their data in the background.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameVerse

Item {
    id: watch

    property bool savingHasFailed
    /// The refusal waits for a game to be left, and is only announced meanwhile.
    property bool refusalIsDue
    readonly property bool playing: Array.from([Navigator.Match, Navigator.Arcade, Navigator.Subwords, Navigator.Trivia, Navigator.NetworkMatch]).includes(App.navigator.current)
    property bool mayLoseMatches
    property bool mayEndGame

    signal quitConfirmed

    /// False when it has had to ask first. A player who chose to play without saving is not asked.
    function mayQuit(): bool {
        if (App.arcade.atStake && !mayEndGame && !mayLoseMatches) {
            App.arcade.pause();
            ending.open();
            return false;
        }
        if (mayLoseMatches || !(App.recorder.failed || App.kept.problem !== "") || !App.dataFile.ready)
            return true;
        App.arcade.pause();
        App.subwords.pause();
        if (App.trivia.timed)
            App.trivia.pause();
        quitting.open();
        return false;
    }

    function warn(trouble: string): void {
        if (trouble === "")
            return;
        App.sound.error();
        App.voice.say(trouble);
    }

    function showRefusalIfDue(): void {
        if (!refusalIsDue || playing)
            return;
        refusalIsDue = false;
        if (!App.dataFile.ready)
            refusal.open();
    }

    onPlayingChanged: showRefusalIfDue()

    DialogSlot {
        id: quitting
        design: ConfirmDialog {
            title: qsTr("Quit without saving?")
            spoken: Words.paragraph([App.recorder.failed ? App.recorder.status : App.kept.problem, qsTr("The main menu offers Retry.")])
            confirmText: qsTr("Quit Anyway")
            onConfirmed: {
                watch.mayLoseMatches = true;
                watch.quitConfirmed();
            }
        }
    }

    DialogSlot {
        id: ending
        design: EndGameDialog {
            host: App.arcade
            confirmText: qsTr("End It and Quit")
            onConfirmed: {
                watch.mayEndGame = true;
                watch.quitConfirmed();
                watch.mayEndGame = false;
            }
        }
    }

    Toast {}

    UpgradeBanner {}

    DialogSlot {
        id: refusal
        design: Dialog {
            id: dialog

            title: qsTr("Your data cannot be used")
            spoken: Words.paragraph([App.dataFile.problem, qsTr("Nothing has been removed from it. You can play, but nothing will be saved.")])
            firstFocus: onwards

            buttons: Button {
                id: onwards
                text: qsTr("Play Without Saving")
                primary: true
                onActivated: dialog.close()
            }

            Label {
                Layout.fillWidth: true
                text: dialog.spoken
            }
        }
    }

    Connections {
        target: App.dataFile

        function onFailed(): void {
            App.sound.error();
            if (watch.playing)
                App.voice.say(App.dataFile.problem);
            watch.refusalIsDue = true;
            watch.showRefusalIfDue();
        }
    }

    Connections {
        target: App.kept

        function onProblemChanged(): void {
            if (App.dataFile.ready)
                watch.warn(App.kept.problem);
        }

        function onDamageChanged(): void {
            watch.warn(App.kept.damage);
        }
    }

    Connections {
        target: App.recorder

        function onNotSaved(): void {
            watch.savingHasFailed = true;
            watch.warn(App.recorder.status);
        }

        function onSaved(): void {
            if (watch.savingHasFailed && !App.recorder.failed)
                App.voice.say(App.recorder.status);
            watch.savingHasFailed = App.recorder.failed;
        }
    }
}
