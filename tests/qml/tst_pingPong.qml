// Ping Pong through the real screens, in real time.
import QtQuick
import QtTest
import GameVerse

ShellCase {
    id: suite

    readonly property var host: arcade

    function openSetup() {
        activate("Play");
        tabTo("Show");
        keyClick(Qt.Key_Left);
        activate("Ping Pong");
    }

    function test_aMatchThroughPauseAndFocusLossIsOneRow() {
        openSetup();
        verify(!label("Your side"));
        tabTo("Level: Easy");
        keyClick(Qt.Key_Right);
        activate("Start Match");
        compare(focusedName(), "Court");
        tryCompare(host, "banner", "2");

        keyClick(Qt.Key_Escape);
        compare(focusedName(), "Resume");
        keyClick(Qt.Key_Return);
        compare([host.state, focusedName()], [ArcadeSession.Running, "Court"]);

        keyPress(Qt.Key_S);
        elsewhere.show();
        elsewhere.requestActivate();
        tryCompare(host, "state", ArcadeSession.Paused);
        elsewhere.close();
        suite.Window.window.requestActivate();
        tryVerify(() => focusedName() === "Resume");
        keyClick(Qt.Key_Escape);

        keyPress(Qt.Key_W);
        tryCompare(host, "state", ArcadeSession.Over, 300000);
        keyRelease(Qt.Key_W);
        awaitResult("Rematch");
        verify(label("Computer wins"));
        tryVerify(() => label("Saved to the history of Player 1."));

        keyClick(Qt.Key_Return);
        compare([host.banner, focusedName()], ["3", "Court"]);
        keyClick(Qt.Key_Escape);
        activate("Return to Library");
        viewStatistics();
        tryCompare(statistics, "ready", true);
        compare(statistics.rows.get(0).cells[2], "0-1-0");
    }

    function test_theMouseLeadsTheLeftPaddle() {
        startMatch("ping_pong");
        const field = named("field");
        const paddleIsAt = down => {
            const place = field.mapToItem(null, 0.04 * field.width, down * field.height);
            return Qt.colorEqual(grabImage(Window.contentItem).pixel(Math.round(place.x), Math.round(place.y)), Theme.firstSide);
        };
        verify(paddleIsAt(0.5) && !paddleIsAt(0.15));
        mouseMove(field, 100, 0.5 * field.height);
        mouseMove(field, 100, 0.4 * field.height);
        mouseMove(field, 100, 0.15 * field.height);
        tryVerify(() => paddleIsAt(0.15) && !paddleIsAt(0.5));
    }

    function test_aPausedGameDrawsNoFrames() {
        openSetup();
        activate("Start Match");
        frames.clear();
        tryVerify(() => frames.count > 10);
        click(find(item => item instanceof Button && item.text === "Pause"));
        wait(500);
        frames.clear();
        wait(500);
        compare(frames.count, 0);
    }

    function test_helpPausesAndReturnsToThePauseMenu() {
        openSetup();
        activate("Start Match");
        keyClick(Qt.Key_F1);
        tryCompare(host, "state", ArcadeSession.Paused);
        compare(focusedName(), "Close");
        keyClick(Qt.Key_Escape);
        compare(focusedName(), "Resume");
        activate("Rules");
        tabTo("W, S: Move");
        keyClick(Qt.Key_Escape);
        activate("New Setup");
        activate("End Game");
        compare([host, focusedName()], [null, "Start Match"]);
    }

    function test_tabPausesAndResumingGoesBackToTheCourt() {
        openSetup();
        activate("Start Match");
        keyClick(Qt.Key_Tab);
        tryCompare(host, "state", ArcadeSession.Paused);
        activate("Restart Match");
        activate("End Game");
        compare([host.state, focusedName()], [ArcadeSession.Running, "Court"]);
    }

    function test_anArrowThatIsNoControlLeavesTheFocusOnTheCourt() {
        startMatch("ping_pong");
        for (const arrow of [Qt.Key_Left, Qt.Key_Right]) {
            keyClick(arrow);
            compare(focusedName(), "Court");
        }
    }

    function test_theSetupLeadsToTheGuideAndItsPractice() {
        openSetup();
        tabTo("Audio Guide");
        keyClick(Qt.Key_Space);
        verify(Settings.audioGuide.on);
        activate("Practise");
        tryVerify(() => spoken.some(text => text.startsWith("The high pulse")));
        verify(label(host.caption));
    }

    function test_reducedMotionDropsTheTrailAndSparks() {
        startMatch("ping_pong");
        verify(named("field").showsEffects);
        Settings.reducedMotion.on = true;
        verify(!named("field").showsEffects);
    }

    name: "PingPong"

    Window {
        id: elsewhere
        transientParent: null
    }

    SignalSpy {
        id: frames
        target: suite.Window.window
        signalName: "frameSwapped"
    }
}
