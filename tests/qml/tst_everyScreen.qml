// Every screen and dialog, with the largest text and in the smallest window. It runs in each language.
import QtQuick
import GameVerse

AuditCase {
    readonly property string longName: "Wolfgang Amadeus Mozarts"

    function layouts() {
        return [{ tag: "200%", scale: "200", size: [1280, 720] }, { tag: "150%", scale: "150", size: [1280, 720] }, { tag: "small", scale: "100", size: [960, 540] }];
    }

    function use(layout) {
        Settings.textSize.choice.chooseKey(layout.scale);
        resizeTo(...layout.size);
        compare(Theme.bodySize, 0.16 * layout.scale);
        profiles.rename(0, longName);
        tryCompare(profiles, "activeName", longName);
    }

    function auditAndLeave() {
        audit();
        keyClick(Qt.Key_Escape);
    }

    function auditWithHelp() {
        audit();
        keyClick(Qt.Key_F1);
        auditAndLeave();
    }

    function finishClassic(key) {
        typeMoves({ chess: "e4 d5 exd5 Qxd5", draughts: "11-15 22-18 15x22", go: "e5 c3 pass pass" }[key]);
        audit();
        keyClick(Qt.Key_S, Qt.ControlModifier);
        auditAndLeave();
        for (const button of ["Resign", "Restart Game"]) {
            activate(button);
            auditAndLeave();
        }
        if (match.offersDraws) {
            keyClick(Qt.Key_D, Qt.ControlModifier);
            audit();
            activate("Accept the Draw");
        } else {
            typeMoves("agree agree");
        }
    }

    function finishBoardGame() {
        for (let tries = 1; match.phase === BoardSession.PersonToMove; ++tries) {
            const all = cells();
            const cell = all[(tries * tries * 7 + (tries >> 2)) % all.length];
            match.input.pickToken(match.input.board.tray.get(tries % 7).symbol ?? "");
            match.input.pointAt(cell.boardColumn, cell.boardRow);
            match.input.pickAtCursor();
            if (tries === 12 && match.phase === BoardSession.PersonToMove)
                audit();
            verify(tries < 50000);
        }
    }

    function auditSubwords() {
        audit();
        activate("Start Turn");
        const root = subwords.narrator.root;
        for (let start = 0; start + 3 <= root.length; ++start) {
            for (let end = start + 3; end <= root.length; ++end) {
                type(root.slice(start, end));
                keyClick(Qt.Key_Return);
            }
        }
        type("w".repeat(14));
        audit();
        press(Qt.Key_Escape, Qt.Key_Escape);
        auditAndLeave();
        subwords.endTurn();
        subwords.beginTurn();
        subwords.endTurn();
        awaitResult("Rematch");
        audit();
    }

    function test_theAuditFindsFaults() {
        const faulty = faultyControls.createObject(front());
        const faults = textFaults().concat(keyboardFaults()).map(fault => fault.split(":")[0]);
        faulty.destroy();
        compare(faults, ["clipped", "overlaps", "no name or role", "no focus ring", "out of the keyboard's reach"]);
    }

    function test_controls_data() {
        return layouts();
    }

    function test_controls(layout) {
        use(layout);
        App.openSettings();
        activate("Keys and Buttons");
        keyClick(Qt.Key_F1);
        auditAndLeave();
        press(Qt.Key_End, Qt.Key_Return);
        audit();
        // It takes every key, so the Tab order cannot be walked.
        activate("Change Key");
        keyClick(Qt.Key_Return);
        compare(textFaults(), []);
        keyClick(Qt.Key_F4);
        auditAndLeave();
        activate("Reset All");
        auditAndLeave();
        audit();
    }

    function test_keyboard_data() {
        return layouts();
    }

    // It takes no focus, so it has an audit of its own.
    function test_keyboard(layout) {
        use(layout);
        App.openLibrary();
        App.pads.keyboard.show();
        for (let page = 0; page < 3; ++page) {
            settle();
            const keys = itemsUnder(named("screenKeyboard")).filter(item => item instanceof Pill);
            compare(keys.length, 47);
            compare(keys.filter(key => key.width < 44 || key.height < 44 || key.Accessible.name === ""), []);
            compare(itemsUnder(named("screenKeyboard")).filter(item => item instanceof Text && item.visible && isClipped(item)).map(item => item.text), []);
            App.pads.keyboard.pressAt(3, 1);
        }
        click(itemsUnder(named("screenKeyboard")).find(item => item instanceof Pill));
        compare(named("search").text, "a");
        App.pads.keyboard.close();
    }

    function test_menus_data() {
        return layouts();
    }

    function test_menus(layout) {
        use(layout);
        auditWithHelp();
        for (const screen of ["About", "Settings", "Library"]) {
            App[`open${screen}`]();
            auditWithHelp();
            goBack();
        }
        Voice.say("Something happened.");
        keyClick(Qt.Key_F4, Qt.ShiftModifier);
        auditAndLeave();

        ignoreWarning(new RegExp(qsTranslate("DataPlace", "%1 is a folder, not a file.").arg("/")));
        dataFile.open("/");
        tryVerify(() => focusIsOn("Play Without Saving"));
        auditAndLeave();
        audit();
    }

    function test_profiles_data() {
        return layouts();
    }

    function test_profiles(layout) {
        use(layout);
        startMatch("classic_tic_tac_toe");
        typeMoves("a1 b1 a2 b2 a3");
        App.openMenu();
        activate("Profiles");
        auditWithHelp();
        for (const button of ["New Profile", "Rename", "Delete"]) {
            activate(button);
            auditAndLeave();
        }
        activate("View Stats");
        tryCompare(statistics, "ready", true);
        auditWithHelp();
        activate(qsTranslate("StatisticsScreen", "Achievements: %L1 / %L2").arg(statistics.unlockedCount).arg(statistics.achievementCount));
        auditAndLeave();
        activate("Recent Matches");
        tryCompare(history.rows, "count", 1);
        auditWithHelp();
        activate("Export CSV");
        audit();
    }

    function test_records_data() {
        return layouts();
    }

    function test_records(layout) {
        use(layout);
        for (let game = 0; game < 3; ++game) {
            startMatch("go", { opponent: "match_my_level", rated: "rated" });
            match.play("e5");
            tryCompare(match, "phase", BoardSession.PersonToMove);
            if (game === 0) {
                match.hint();
                auditAndLeave();
                keyClick(Qt.Key_Escape);
                auditAndLeave();
            }
            match.resign(0);
        }
        awaitResult("Rematch");
        verify(named("ratingNews"));
        audit();
        App.openMenu();
        settle();
        activate("Statistics");
        tryCompare(statistics, "ready", true);
        statistics.chosenRow = statistics.rows.count - 1;
        activate("Details");
        for (let view = 0; view < 5; ++view) {
            topScreen().view.choose(view);
            settle();
            audit();
        }
        App.openMenu();
        activate("History");
        activate("Set-Aside Matches");
        auditWithHelp();
    }

    function test_tournament_data() {
        return layouts();
    }

    function test_tournament(layout) {
        use(layout);
        activate("Tournaments");
        tryVerify(() => focusIsOn("New Tournament"));
        audit();
        for (const [format, players] of [["round_robin", "4"], ["knockout", "6"], ["swiss", "5"]]) {
            topScreen().create();
            const choices = topScreen();
            choices.format.chooseKey(format);
            choices.playerCount.chooseKey(players);
            choices.gameCount.chooseKey("2");
            choices.lineup.seat(1).player.chooseKey("guest");
            settle();
            wait(30);
            audit();
            choices.start();
            tryCompare(App.navigator, "current", "Tournament");
            const tournament = topScreen();
            tournament.watching.chooseKey("watched");
            settle();
            auditWithHelp();
            tournament.askToWithdraw();
            auditAndLeave();
            while (!tournament.over) {
                const left = spoken.length;
                tournament.askToWithdraw();
                tournament.closeDialog("withdraw");
                tournament.withdraw();
                tryVerify(() => spoken.length > left);
            }
            for (let view = 0; view < tournament.view.names.length; ++view) {
                tournament.view.choose(view);
                settle();
                audit();
            }
            goBack();
            tryVerify(() => named("tournaments").list.activeFocus);
        }
        audit();
        keyClick(Qt.Key_Delete);
        auditAndLeave();
    }

    function test_game_data() {
        const games = everyGame();
        return layouts().reduce((rows, layout) => rows.concat(games.map(game => ({ tag: `${game.key} ${layout.tag}`, key: game.key, layout: layout }))), []);
    }

    function test_game(row) {
        use(row.layout);
        App.openSetup(row.key);
        settle();
        wait(30);
        audit();
        startMatch(row.key);
        if (row.key === "subwords") {
            auditSubwords();
            return;
        }
        if (row.key === "trivia") {
            auditWithHelp();
            return;
        }
        if (arcade) {
            compare(textFaults(), []);
            compare(touchFaults(), []);
            verify(focusedName() !== "");
            keyClick(Qt.Key_Escape);
            audit();
            goBack();
            setup.practise();
            compare(textFaults(), []);
            if (setup.hasLesson) {
                goBack();
                setup.startLesson();
                tryVerify(() => arcade.caption !== "");
                compare(textFaults(), []);
            }
            return;
        }
        auditWithHelp();
        keyClick(Qt.Key_Escape);
        auditAndLeave();
        match.input.board.flippable ? finishClassic(row.key) : finishBoardGame();
        match.input.pickAtCursor();
        auditAndLeave();
        audit();
        match.replay();
        settle();
        keyClick(Qt.Key_End);
        audit();
        if (["infinity_xo", "word_tic_tac_toe"].includes(row.key)) {
            keyClick(Qt.Key_F5);
            tryCompare(replay.reviewer, "progress", 1);
            settle();
            audit();
        }
    }

    function test_review_data() {
        return layouts();
    }

    function test_review(layout) {
        use(layout);
        startMatch("chess");
        typeMoves("f3 e5 g4 Qh4");
        awaitResult("Rematch");
        activate("Replay");
        settle();
        keyClick(Qt.Key_F5);
        tryCompare(replay.reviewer, "progress", 1, 60000);
        keyClick(Qt.Key_M, Qt.ControlModifier | Qt.ShiftModifier);
        settle();
        audit();
        keyClick(Qt.Key_R, Qt.ControlModifier);
        tryCompare(App.navigator, "current", "Problem");
        settle();
        audit();
        keyClick(Qt.Key_F5);
        audit();
    }

    function test_study_data() {
        return layouts();
    }

    function test_study(layout) {
        use(layout);
        activate("Study");
        settle();
        audit();
        activate("Puzzles");
        tryCompare(App.navigator, "current", "Problem");
        keyClick(Qt.Key_F5);
        audit();
        App.openLesson("go");
        settle();
        audit();
    }

    function test_analysis_data() {
        return layouts();
    }

    function test_analysis(layout) {
        use(layout);
        activate("Study");
        settle();
        activate("Analysis Board");
        verify(topScreen().play("e4"));
        tryCompare(topScreen().lines.rows, "count", 3);
        audit();
        activate("Edit");
        auditAndLeave();
        for (const key of [Qt.Key_E, Qt.Key_F]) {
            keyClick(key, Qt.ControlModifier);
            auditAndLeave();
        }
        keyClick(Qt.Key_Escape);
        settle();
        activate("Saved Analyses");
        tryVerify(() => topScreen().table.rows.count > 0);
        audit();
    }

    function test_largeBoard_data() {
        return layouts();
    }

    function test_largeBoard(layout) {
        use(layout);
        Settings.largeBoard.on = true;
        startMatch("word_tic_tac_toe");
        audit();
        startMatch("chess", { clock: "10+5" });
        typeMoves("e4");
        keyClick(Qt.Key_D, Qt.ControlModifier);
        audit();
        keyClick(Qt.Key_F3);
        compare(textFaults(), []);
        type("/");
        compare(textFaults(), []);
        keyClick(Qt.Key_Escape);
        activate("Accept the Draw");
        awaitResult("Rematch");
        activate("Replay");
        settle();
        keyClick(Qt.Key_End);
        audit();
    }

    function test_trivia_data() {
        return layouts();
    }

    function test_trivia(layout) {
        use(layout);
        for (const variant of ["wheel", "quick"]) {
            startQuiz(variant, ["hard", "guest", "easy", "medium", "easy"], "60", "longest");
            for (let step = 0; step < 5; ++step) {
                trivia.state === TriviaSession.Asking ? trivia.answer(rowsOf(trivia.view.answers).findIndex(row => row.answer.startsWith("First")))
                    : trivia.state === TriviaSession.Choosing ? trivia.choose(0) : trivia.proceed();
                settle();
                wait(30);
                audit();
            }
            keyClick(Qt.Key_Escape);
            auditAndLeave();
        }
        while (trivia.state !== TriviaSession.Over) {
            trivia.answer(0);
            trivia.proceed();
        }
        auditAndLeave();
        audit();
        activate("Your Packs");
        auditWithHelp();
        for (const button of ["Save Template", "Remove"]) {
            activate(button);
            auditAndLeave();
        }
        activate("Import");
        packChooser.go(dataFolder);
        audit();
        for (const file of ["field-cases/pack-opentdb-a.json", "field-cases/pack-codepage-a.csv", "faulty.csv"]) {
            packChooser.go(`${dataFolder}/${file}`);
            tryCompare(packChooser, "reading", false);
            auditAndLeave();
        }
        packChooser.go(`${dataFolder}/longest.csv`);
        tryCompare(App.navigator, "current", "PackPreview");
        auditWithHelp();
        activate("Import");
        auditAndLeave();
    }

    function test_annotatedGame_data() {
        return layouts();
    }

    function test_annotatedGame(layout) {
        use(layout);
        App.openGameFile();
        fileChooser.go(dataFolder + "/annotated.pgn");
        tryCompare(App.navigator, "current", "GameFile");
        audit();
        gameFile.replay(0);
        press(Qt.Key_Down);
        auditWithHelp();
        press(Qt.Key_Down);
        keyClick(Qt.Key_Down, Qt.AltModifier);
        verify(replay.inVariation);
        audit();
        press(Qt.Key_Down, Qt.Key_Backspace);
        verify(!replay.inVariation);
        compare(replay.index, 2);
    }

    function test_gameFiles_data() {
        return layouts();
    }

    function test_gameFiles(layout) {
        use(layout);
        App.openSetup("chess");
        activate("Open Game File");
        fileChooser.go(dataFolder);
        auditWithHelp();
        fileChooser.go("sample.pgn");
        tryCompare(App.navigator, "current", "GameFile");
        auditWithHelp();
        gameFile.replay(2);
        audit();
        activate("Play On");
        opponent().chooseKey("computer");
        setup.level.chooseKey("engine");
        setup.clock.chooseKey("5+3");
        setup.engineCommand = "true";
        settle();
        wait(30);
        audit();
        setup.start();
        match.input.pointAt(0, 6);
        press(Qt.Key_Return, Qt.Key_Up, Qt.Key_Return);
        audit();
        keyClick(Qt.Key_Return);
        tryVerify(() => focusIsOn("Try Again"));
        auditAndLeave();
        audit();
        match.discard();
    }

    function test_engineOptions_data() {
        return layouts();
    }

    function test_engineOptions(layout) {
        use(layout);
        const options = "'Debug Log File type string default' 'Hash type spin default 16 min 1 max 33554432' 'Clear Hash type button' 'Style type combo default Normal var Solid var Normal' 'Skill Level type spin default 20 min 0 max 20'";
        const engines = [[`sh -c "echo No network was found >&2"`, EngineSetup.Failed], [`sh -c "printf 'option name %s\\n' ${options}; echo uciok; cat"`, EngineSetup.Known]];
        App.openSetup("chess");
        opponent().chooseKey("computer");
        setup.level.chooseKey("engine");
        for (const [command, state] of engines) {
            setup.engineCommand = "";
            setup.engineCommand = command;
            const engine = setup.engine;
            engine.openOptions();
            tryCompare(engine, "state", state);
            settle();
            auditAndLeave();
            tryCompare(App.navigator, "current", "Setup");
            settle();
            audit();
        }
        App.openSetup("go");
        opponent().chooseKey("computer");
        setup.level.chooseKey("engine");
        settle();
        audit();
    }

    function test_gamesInAndOut_data() {
        return layouts();
    }

    function test_gamesInAndOut(layout) {
        use(layout);
        startMatch("chess");
        for (const dialog of ["copy", "save"]) {
            dialog === "save" ? match.askToSave() : match.openDialog(dialog);
            auditAndLeave();
        }
        for (const [file, stage] of [["none.pgn", Inbox.Refusing], ["sample.pgn", Inbox.Asking]]) {
            App.inbox.drop([Qt.resolvedUrl(`../data/${file}`)], "");
            tryCompare(App.inbox, "stage", stage);
            auditAndLeave();
        }
        match.discard();
    }

    function test_keptMatches_data() {
        return layouts();
    }

    function test_keptMatches(layout) {
        use(layout);
        startMatch("numerical_tic_tac_toe");
        typeMoves("b2=5");
        const before = match.narrator.status;
        keyClick(Qt.Key_F5);
        tryVerify(() => match.narrator.status !== before && match.narrator.status.includes("="));
        audit();
        match.keepForLater();
        audit();
        App.openSetup("numerical_tic_tac_toe");
        setup.start();
        audit();
        keyClick(Qt.Key_Escape);
        App.openMenu();
        audit();
    }

    name: "EveryScreen"

    Component {
        id: faultyControls

        Item {
            Rectangle {
                width: 40
                height: 30
                activeFocusOnTab: true

                Label {
                    text: "Too long for its box"
                }

                Label {
                    text: "On"
                }
            }

            MouseArea {}
        }
    }
}
