#include "support/Scenes.h"

#include "features/arcade/solo/SoloGame.h"
#include "features/tournament/NewTournamentModel.h"
#include "services/external/EngineCommand.h"
#include "shell/files/FileChooser.h"
#include "support/FakeEngine.h"
#include "support/ServerScenes.h"
#include "support/TestSupport.h"

#include <QUuid>

namespace gameverse::testing {
namespace {

using namespace std::chrono_literals;
using Reach = std::function<void(PlayerWindow &)>;

constexpr auto classic = "classic_tic_tac_toe";
constexpr auto firstWins = "a1 b1 a2 b2 a3";

Reach at(void (Routes::*open)())
{
    return [open](PlayerWindow &window) { (window.app().program().*open)(); };
}

Reach setupOf(const QString &key)
{
    return [key](PlayerWindow &window) { window.app().openSetup(key); };
}

Reach board(const QString &key, const QString &moves, const QString &format = {})
{
    return [=](PlayerWindow &window) {
        window.app().begin(key, format);
        for (const QString &move : moves.split(' '))
            window.app().match()->play(move);
    };
}

Reach pressing(Qt::Key key)
{
    return [key](PlayerWindow &window) { window.keys().press(key); };
}

Reach clicking(const QString &text)
{
    return [text](PlayerWindow &window) { window.keys().clickText(text); };
}

Reach awaiting(const QString &screen)
{
    return [screen](PlayerWindow &window) { window.await(screen); };
}

Reach operator|(const Reach &first, const Reach &then)
{
    return [=](PlayerWindow &window) {
        first(window);
        then(window);
    };
}

void reviewedMistake(PlayerWindow &window)
{
    ReplayModel &replay = *window.app().replay();
    replay.review();
    waitUntil("the review", [&] { return !replay.reviewer()->isRunning(); });
    replay.stepToMistake(1);
    // The win's achievement would show over the buttons.
    window.app().context().store.finishWork();
    window.settle();
}

void ownClock(PlayerWindow &window)
{
    window.app().openSetup("go");
    window.app().setup()->clock()->chooseKey(ClockChoices::key);
}

void keepForLater(PlayerWindow &window)
{
    window.app().match()->keepForLater();
}

void statistics(PlayerWindow &window)
{
    board(classic, firstWins)(window);
    window.app().program().openProfiles();
    window.app().openStatistics(0);
    waitUntil("the statistics", [&] { return window.app().statistics()->isReady(); });
}

void history(PlayerWindow &window)
{
    statistics(window);
    window.app().statistics()->openHistory();
    waitUntil("the history", [&] { return window.app().history()->rows()->rowCount() > 0; });
}

void achievements(PlayerWindow &window)
{
    statistics(window);
    window.app().statistics()->openAchievements();
}

void ratedMatch(PlayerWindow &window)
{
    window.app().openSetup("chess");
    window.app().setup()->start();
    window.app().match()->play("e4");
    waitUntil("the reply",
              [&] { return window.app().match()->phase() == BoardSession::PersonToMove; });
}

void details(PlayerWindow &window)
{
    ratedMatch(window);
    window.app().match()->resign(0);
    statistics(window);
    window.app().statistics()->chooseKey("chess");
    window.app().statistics()->openDetails();
}

void newTournament(PlayerWindow &window)
{
    (at(&Routes::openTournaments) | clicking("New Tournament"))(window);
}

Reach tournament(const QString &format)
{
    return [format](PlayerWindow &window) {
        newTournament(window);
        auto &setup = *window.app().screen<NewTournamentModel>();
        setup.format()->chooseKey(format);
        for (int seat = 1; seat < 4; ++seat)
            setup.lineup()->seat(seat)->player()->chooseKey("guest");
        setup.start();
        window.await("Tournament");
    };
}

void gameFile(PlayerWindow &window)
{
    window.app().program().openGameFile();
    window.app().screen<FileChooser>()->go(TEST_DATA_DIR "/sample.pgn");
    window.await("GameFile");
}

void annotatedReplay(PlayerWindow &window)
{
    window.app().program().openGameFile();
    window.app().screen<FileChooser>()->go(TEST_DATA_DIR "/annotated.pgn");
    window.await("GameFile");
    window.app().gameFile()->replay(0);
    window.app().replay()->goTo(2);
}

void droppedFile(PlayerWindow &window)
{
    Inbox &inbox = *window.app().program().inbox();
    inbox.openFile(TEST_DATA_DIR "/sample.pgn");
    waitUntil("the question", [&] { return inbox.stage() == Inbox::Asking; });
}

void packs(PlayerWindow &window)
{
    window.app().openSetup("trivia");
    window.app().triviaSetup()->openPacks();
}

void packPreview(PlayerWindow &window)
{
    (Reach(packs) | clicking("Import"))(window);
    window.app().screen<FileChooser>()->go(TEST_DATA_DIR "/faulty.csv");
    window.await("PackPreview");
}

void newNetworkGame(PlayerWindow &window)
{
    (at(&Routes::openNetworkPlay) | clicking("Host a Game"))(window);
    window.network().newGame()->address()->chooseKey("127.0.0.1");
}

void unapprovedEngine(PlayerWindow &window)
{
    window.app().launch({.game = &gameCalled("chess"),
                         .seats = {{"Ada"}, {"Engine", &installedEngine()}},
                         .engineCommand = "true " + QUuid::createUuid().toString()});
    window.awaitDialog("Run this program?");
}

void chooseEngine(PlayerWindow &window, const QString &key, const FakeEngine &engine)
{
    window.app().openSetup(key);
    BoardSetup &setup = *window.app().boardSetup();
    setup.level()->chooseKey("engine");
    setup.setEngineCommand(engine.command());
}

void engineOptions(PlayerWindow &window)
{
    static const FakeEngine fake(":", FakeEngine::withOptions);
    chooseEngine(window, "chess", fake);
    EngineSetup &engine = *window.app().boardSetup()->engine();
    engine.change({});
    engine.openOptions();
    waitUntil("the options", [&] { return engine.state() == EngineSetup::Known; });
}

void failedEngine(PlayerWindow &window)
{
    static const FakeEngine fake("echo No weights file >&2; exit 1");
    chooseEngine(window, "go", fake);
    window.app().setup()->start();
    window.app().match()->play("e5");
    window.awaitDialog("The engine failed");
}

void subwords(PlayerWindow &window)
{
    window.app().begin("subwords");
    SubwordsSession &game = *window.app().subwords();
    game.beginTurn();
    const std::string word = game.match().round().bestMissed(1).at(0);
    for (const char letter : word)
        game.type(QChar::fromLatin1(letter));
    game.enter();
}

Reach trivia(TriviaSession::State state)
{
    return [state](PlayerWindow &window) {
        window.app().begin("trivia");
        TriviaSession &game = *window.app().trivia();
        game.proceed();
        while (game.state() != state)
            game.state() == TriviaSession::Choosing ? game.choose(0) : game.proceed();
    };
}

void pingPong(PlayerWindow &window)
{
    window.app().begin("ping_pong");
}

void pinball(PlayerWindow &window)
{
    const auto now = std::make_shared<std::chrono::nanoseconds>();
    window.app().clock().driveSteady([now] { return *now; });
    window.app().begin("pinball");
    SoloSession &host = *window.app().solo();
    for (int step = 0; step < 6000 && host.standingNow().score == 0; ++step) {
        host.hold(Control::Action, step % 200 < 70);
        *now += 10ms;
        host.advance();
    }
}

bool isKept(const AppParts &app)
{
    return !app.kept()->latestKey().isEmpty();
}

bool hasFourMoves(const AppParts &app)
{
    Match match = app.match()->match();
    match.redo();
    return isKept(app) && match.steps().size() >= 4;
}

bool hasARoundWon(const AppParts &app)
{
    return isKept(app) && app.match()->match().series().wins.first == 1;
}

bool hasAWord(const AppParts &app)
{
    return isKept(app) && app.subwords()->match().points().first > 0;
}

bool goesOn(const AppParts &app)
{
    const auto *game = app.navigator()->find<ArcadeSession>();
    return game != nullptr && game->isAtStake();
}

QList<Scene> menus()
{
    const Reach kept = board("sus", "a1") | keepForLater;
    const Reach controls = at(&Routes::openSettings) | clicking("Keys and Buttons");
    const Reach remapping = controls | pressing(Qt::Key_End) | pressing(Qt::Key_Return);
    const Reach won = board(classic, firstWins) | pressing(Qt::Key_Return);
    return {
        {"menu", kept | at(&Routes::openMenu), isKept},
        {"first visit", at(&Routes::openMenu)},
        {"naming", clicking("Tell us your name")},
        {"about", at(&Routes::openAbout)},
        {"settings", at(&Routes::openSettings)},
        {"controls", controls},
        {"one action's controls", remapping},
        {"swap", remapping | clicking("Change Key") | pressing(Qt::Key_F4)},
        {"library", board("chess", "e4") | keepForLater, isKept},
        {"help", at(&Routes::openLibrary) | pressing(Qt::Key_F1)},
        {"setup", kept | setupOf("sus"), isKept},
        {"setup of chess", setupOf("chess")},
        {"setup with a clock of its own", ownClock},
        {"setup with an engine", Reach(engineOptions) | pressing(Qt::Key_Escape)},
        {"engine options", engineOptions},
        {"setup of Trivia", setupOf("trivia")},
        {"setup of a solo game", setupOf("gold_runner")},
        {"replace", kept | setupOf("sus") | clicking("Start Match")},
        {"result", won},
        {"replay", won | clicking("Replay")},
        {"review", won | clicking("Replay") | reviewedMistake},
        {"try again",
         won | clicking("Replay") | reviewedMistake | clicking("Try Again") | awaiting("Problem")},
        {"study", at(&Routes::openStudy)},
        {"puzzle", at(&Routes::openStudy) | clicking("Puzzles") | awaiting("Problem")},
        {"analysis", at(&Routes::openStudy) | clicking("Analysis Board")},
        {"edit", at(&Routes::openStudy) | clicking("Analysis Board") | clicking("Edit")},
        {"position",
         at(&Routes::openStudy) | clicking("Analysis Board") | clicking("Edit")
             | clicking("Set up a position")},
        {"saved analyses", at(&Routes::openStudy) | clicking("Saved Analyses")},
        {"lesson", setupOf("go") | clicking("Learn")},
        {"profiles", at(&Routes::openProfiles)},
        {"new profile", at(&Routes::openProfiles) | clicking("New Profile")},
        {"delete profile", at(&Routes::openProfiles) | clicking("Delete")},
        {"statistics", statistics},
        {"history", history},
        {"export", Reach(history) | clicking("Export CSV")},
        {"achievements", achievements},
        {"details", details},
        {"set aside", Reach(history) | clicking("Set-Aside Matches")},
        {"tournaments", tournament("swiss") | pressing(Qt::Key_Escape)},
        {"new tournament", newTournament},
        {"cross-table", tournament("round_robin")},
        {"bracket", tournament("knockout")},
        {"withdraw", tournament("swiss") | clicking("Withdraw")},
        {"open file", at(&Routes::openGameFile)},
        {"game file", gameFile},
        {"annotated replay", annotatedReplay},
        {"packs", packs},
        {"import pack", Reach(packs) | clicking("Import")},
        {"pack preview", packPreview},
        {"network", at(&Routes::openNetworkPlay)},
        {"new network game", newNetworkGame},
        {"waiting",
         Reach(newNetworkGame) | clicking("Create Game") |
             [](PlayerWindow &window) { window.await("Waiting"); }},
    };
}

QList<Scene> games()
{
    const Reach chess = board("chess", "e4 e5 Nf3 Nc6");
    const Reach escape = pressing(Qt::Key_Escape);
    const Reach betweenRounds = board(classic, firstWins, "best_of_3") | pressing(Qt::Key_Return);
    return {
        {"chess", chess, hasFourMoves},
        {"typing a move", chess | pressing(Qt::Key_Slash) | pressing(Qt::Key_Down), hasFourMoves},
        {"long answer", chess | pressing(Qt::Key_F6), hasFourMoves},
        {"large board", chess | pressing(Qt::Key_F10), hasFourMoves},
        {"unrate", Reach(ratedMatch) | clicking("Hint"), isKept},
        {"offer", chess | clicking("Draw")},
        {"save", chess | clicking("Save")},
        {"copy", chess | clicking("Copy")},
        {"dropped file", chess | droppedFile, isKept},
        {"leave", chess | escape},
        {"resign", chess | clicking("Resign")},
        {"restart", chess | clicking("Restart Game")},
        {"approval", unapprovedEngine},
        {"failed engine", failedEngine},
        {"counting", board("go", "e5 c3 pass pass"), hasFourMoves},
        {"tray", board("numerical_tic_tac_toe", "a1=1 b1=2 a2=3 c3=4"), hasFourMoves},
        {"between rounds", betweenRounds, hasARoundWon},
        {"hand-over", [](PlayerWindow &window) { window.app().begin("subwords"); }},
        {"subwords", subwords, hasAWord},
        {"subwords paused", Reach(subwords) | escape, hasAWord},
        {"wheel", trivia(TriviaSession::Choosing), isKept},
        {"question", trivia(TriviaSession::Asking), isKept},
        {"ping pong", pingPong, goesOn},
        {"ping pong paused", Reach(pingPong) | escape, goesOn},
        {"pinball", pinball, goesOn},
        {"pinball paused", Reach(pinball) | escape, goesOn},
        {"lesson", setupOf("gold_runner") | clicking("Lesson")},
        {"end game", Reach(pinball) | escape | clicking("End Game")},
    };
}

} // namespace

const QList<Scene> &everyScene()
{
    static const QList<Scene> scenes = menus() + games() + serverScenes();
    return scenes;
}

bool reachesTheNetwork(const QQuickItem &control)
{
    return control.objectName() == "findNearby";
}

void enter(PlayerWindow &window, const Scene &scene)
{
    const AppParts &app = window.app();
    Inbox &inbox = *app.program().inbox();
    inbox.dismiss(inbox.stage());
    app.openMenu();
    app.navigator()->closeDialogs();
    app.clock().driveSteady({});
    app.dataFile()->open(DataPlace::inMemory);
    waitUntil("a new data file", [&] { return app.dataFile()->isReady(); });
    window.window().show();
    window.keys();
    scene.reach(window);
    app.context().store.finishWork();
    window.settle();
}

} // namespace gameverse::testing
