#include "Scenes.h"

#include "EngineCommand.h"
#include "SoloGame.h"
#include "TestSupport.h"

#include <QUuid>

namespace gameverse::testing {
namespace {

using namespace std::chrono_literals;
using Reach = std::function<void(PlayerWindow &)>;

constexpr auto classic = "classic_tic_tac_toe";
constexpr auto firstWins = "a1 b1 a2 b2 a3";

void start(App &app, const QString &key, const QString &format = {})
{
    app.library()->choose(key);
    app.setup()->mode()->chooseKey(betweenPeopleKey);
    app.setup()->format()->chooseKey(format);
    app.setup()->start();
}

Reach at(Navigator::Screen screen)
{
    return [screen](PlayerWindow &window) { window.app().navigator()->go(screen); };
}

Reach setupOf(const QString &key)
{
    return [key](PlayerWindow &window) { window.app().library()->choose(key); };
}

Reach board(const QString &key, const QString &moves, const QString &format = {})
{
    return [=](PlayerWindow &window) {
        start(window.app(), key, format);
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

Reach operator|(const Reach &first, const Reach &then)
{
    return [=](PlayerWindow &window) {
        first(window);
        then(window);
    };
}

void keepForLater(PlayerWindow &window)
{
    window.app().match()->keepForLater();
}

void statistics(PlayerWindow &window)
{
    board(classic, firstWins)(window);
    window.app().navigator()->show({Navigator::Profiles});
    window.app().profiles()->viewStatistics(0);
    waitUntil("the statistics", [&] { return window.app().statistics()->isReady(); });
}

void history(PlayerWindow &window)
{
    (Reach(statistics) | at(Navigator::History))(window);
    waitUntil("the history", [&] { return window.app().history()->rows()->rowCount() > 0; });
}

void gameFile(PlayerWindow &window)
{
    window.app().gameFile()->open(TEST_DATA_DIR "/sample.pgn");
    window.await(Navigator::GameFile);
}

void newNetworkGame(PlayerWindow &window)
{
    (at(Navigator::Network) | clicking("Host a Game"))(window);
    window.network().newGame()->address()->chooseKey("127.0.0.1");
}

void unapprovedEngine(PlayerWindow &window)
{
    window.app().match()->start({.game = &gameCalled("chess"),
                                 .seats = {{"Ada"}, {"Engine", &installedEngine()}},
                                 .engineCommand = "true " + QUuid::createUuid().toString()});
    window.app().navigator()->go(Navigator::Match);
    window.awaitDialog("Run this program?");
}

void subwords(PlayerWindow &window)
{
    SubwordsModel &game = *window.app().subwords();
    start(window.app(), "subwords");
    game.beginTurn();
    const std::string word = game.contest().round().bestMissed(1).at(0);
    for (const char letter : word)
        game.type(QChar::fromLatin1(letter));
    game.enter();
}

Reach trivia(TriviaModel::State state)
{
    return [state](PlayerWindow &window) {
        TriviaModel &game = *window.app().trivia();
        start(window.app(), "trivia");
        game.proceed();
        while (game.state() != state)
            game.state() == TriviaModel::Choosing ? game.choose(0) : game.proceed();
    };
}

void pingPong(PlayerWindow &window)
{
    start(window.app(), "ping_pong");
}

void pinball(PlayerWindow &window)
{
    ArcadeHost &host = *window.app().arcade();
    const auto now = std::make_shared<std::chrono::nanoseconds>();
    host.useClock([now] { return *now; });
    start(window.app(), "pinball");
    for (int step = 0; step < 6000 && host.soloGame()->run().score == 0; ++step) {
        host.hold(Control::Action, step % 200 < 70);
        *now += 10ms;
        host.advance();
    }
}

bool isKept(App &app)
{
    return !app.kept()->latestKey().isEmpty();
}

bool hasFourMoves(App &app)
{
    Match match = app.match()->match();
    match.redo();
    return isKept(app) && match.steps().size() >= 4;
}

bool hasARoundWon(App &app)
{
    return isKept(app) && app.match()->match().series().wins.first == 1;
}

bool hasAWord(App &app)
{
    return isKept(app) && app.subwords()->contest().points().first > 0;
}

bool goesOn(App &app)
{
    return app.arcade()->isAtStake();
}

QList<Scene> menus()
{
    const Reach kept = board("sus", "a1") | keepForLater;
    const Reach won = board(classic, firstWins) | pressing(Qt::Key_Return);
    return {
        {"menu", kept | at(Navigator::Menu), isKept},
        {"about", at(Navigator::About)},
        {"settings", at(Navigator::Settings)},
        {"library", board(classic, "a1") | keepForLater, isKept},
        {"help", at(Navigator::Library) | pressing(Qt::Key_F1)},
        {"setup", kept | setupOf("sus"), isKept},
        {"setup of chess", setupOf("chess")},
        {"setup of Trivia", setupOf("trivia")},
        {"setup of a solo game", setupOf("gold_runner")},
        {"replace", kept | setupOf("sus") | clicking("Start Match")},
        {"result", won},
        {"replay", won | clicking("Replay")},
        {"profiles", at(Navigator::Profiles)},
        {"new profile", at(Navigator::Profiles) | clicking("New Profile")},
        {"delete profile", at(Navigator::Profiles) | clicking("Delete")},
        {"statistics", statistics},
        {"history", history},
        {"export", Reach(history) | clicking("Export CSV")},
        {"achievements", Reach(statistics) | at(Navigator::Achievements)},
        {"open file", at(Navigator::OpenFile)},
        {"game file", gameFile},
        {"packs", at(Navigator::Packs)},
        {"import pack", at(Navigator::ImportPack)},
        {"network", at(Navigator::Network)},
        {"new network game", newNetworkGame},
        {"waiting",
         Reach(newNetworkGame) | clicking("Create Game") |
             [](PlayerWindow &window) { window.await(Navigator::Waiting); }},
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
        {"offer", chess | clicking("Draw")},
        {"save", chess | clicking("Save")},
        {"leave", chess | escape},
        {"resign", chess | clicking("Resign")},
        {"restart", chess | clicking("Restart Game")},
        {"approval", unapprovedEngine},
        {"counting", board("go", "e5 c3 pass pass"), hasFourMoves},
        {"tray", board("numerical_tic_tac_toe", "a1=1 b1=2 a2=3 c3=4"), hasFourMoves},
        {"between rounds", betweenRounds, hasARoundWon},
        {"hand-over", [](PlayerWindow &window) { start(window.app(), "subwords"); }},
        {"subwords", subwords, hasAWord},
        {"subwords paused", Reach(subwords) | escape, hasAWord},
        {"wheel", trivia(TriviaModel::Choosing), isKept},
        {"question", trivia(TriviaModel::Asking), isKept},
        {"ping pong", pingPong, goesOn},
        {"ping pong paused", Reach(pingPong) | escape, goesOn},
        {"pinball paused", Reach(pinball) | escape, goesOn},
        {"end game", Reach(pinball) | escape | clicking("End Game")},
    };
}

} // namespace

const QList<Scene> &everyScene()
{
    static const QList<Scene> scenes = menus() + games();
    return scenes;
}

void enter(PlayerWindow &window, const Scene &scene)
{
    App &app = window.app();
    app.navigator()->go(Navigator::Menu);
    app.dataFile()->open(DataPlace::inMemory);
    waitUntil("a new data file", [&] { return app.dataFile()->isReady(); });
    window.window().show();
    window.keys();
    scene.reach(window);
    window.settle();
}

} // namespace gameverse::testing
