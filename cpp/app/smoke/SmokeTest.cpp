#include "app/smoke/SmokeTest.h"

#include "catalogue/Catalogue.h"
#include "features/arcade/solo/SoloSession.h"
#include "features/match/BoardSession.h"
#include "features/records/HistoryModel.h"
#include "features/records/StatisticsModel.h"
#include "features/subwords/SubwordsSession.h"
#include "features/trivia/TriviaSession.h"
#include "services/text/Translation.h"

#include <QQmlEngine>
#include <QTextStream>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr int stepsBeforeCapture = 4;
constexpr int arcadeSpeedUp = 6;

/// Through a connection of its own, so that it sees only what has really reached the file.
template <class Reader>
auto readFile(const QString &path, Reader read)
{
    Database database(path, Database::Access::ReadOnly);
    return read(database);
}

} // namespace

SmokeTest::SmokeTest(App &app, QQmlEngine &engine, QQuickWindow &window, const QString &folder)
    : m_app(app)
    , m_robot(window)
    , m_report(app, m_robot, folder)
{
    QObject::connect(&engine, &QQmlEngine::warnings, &m_connections,
                     [this](const QList<QQmlError> &warnings) {
                         for (const QQmlError &warning : warnings)
                             m_warnings.append(warning.toString());
                     });
}

int SmokeTest::run()
{
    if (!m_report.problem().isEmpty()) {
        QTextStream(stderr) << "error: " << m_report.problem() << '\n';
        return EXIT_FAILURE;
    }
    try {
        Robot::waitFor("the data file", [&] {
            return m_app.context().dataFile.isReady()
                || !m_app.context().dataFile.problem().isEmpty();
        });
        m_report.check(m_app.context().dataFile.isReady(),
                       paragraphOf({"The data file opens.", m_app.context().dataFile.problem()}));
        m_robot.takeFocus();
        visitMenus();
        changeSettings();
        makeProfile();
        m_robot.clickText("Play");
        m_report.capture("library");
        for (const GameEntry &game : catalogue())
            playGame(game);
        playTheComputer();
        visitStatistics();
        m_report.check(m_warnings.isEmpty(),
                       paragraphOf(QStringList{"QML gave no warning."} + m_warnings));
        m_report.log("PASSED");
        return m_report.problem().isEmpty() ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::runtime_error &error) {
        const QString cause =
            paragraphOf(QStringList{QString::fromUtf8(error.what())} + m_warnings);
        m_report.log("FAILED: " + cause);
        QTextStream(stderr) << "error: the smoke test failed: " << cause << '\n';
        return EXIT_FAILURE;
    }
}

void SmokeTest::visitMenus()
{
    expectScreen("Menu");
    m_report.capture("menu");
    m_robot.clickText("About");
    expectScreen("About");
    m_report.capture("about");
    m_robot.press(Qt::Key_Escape);
    // It goes no further, as that would open a socket.
    m_robot.clickText("Network Play");
    expectScreen("Network");
    m_report.capture("network");
    m_robot.press(Qt::Key_Escape);
    expectScreen("Menu");
}

void SmokeTest::changeSettings()
{
    m_robot.clickText("Settings");
    expectScreen("Settings");
    m_robot.press(m_app.shell().language().isRightToLeft() ? Qt::Key_Right : Qt::Key_Left);
    m_robot.tabTo("Reduced Motion");
    m_robot.press(Qt::Key_Return);
    Robot::waitFor("the settings to be saved", [&] {
        const StoredSettings stored =
            readFile(m_app.context().dataFile.path(),
                     [](Database &database) { return SettingsRepository(database).all(); });
        return stored["audio.master_volume"] == "75"
            && stored["accessibility.reduced_motion"] == "1";
    });
    m_report.log("ok: Master Volume and Reduced Motion are saved.");
    m_report.capture("settings");
    m_robot.press(Qt::Key_Escape);
}

void SmokeTest::makeProfile()
{
    m_robot.clickText("Profiles");
    expectScreen("Profiles");
    m_robot.clickText("New Profile");
    m_robot.type("Zoë");
    m_robot.press(Qt::Key_Return);
    m_robot.awaitFocusOn("Zoë");
    m_report.check(m_app.context().profiles.activeName() == "Zoë", "The new profile is active.");
    m_report.capture("profiles");
    m_robot.press(Qt::Key_Escape);
}

void SmokeTest::playGame(const GameEntry &game)
{
    openSetup(game);
    if (&game == &catalogue().front())
        m_report.capture("setup");
    switch (game.kind) {
    case GameKind::Board:
        return playBoardGame(game);
    case GameKind::Subwords:
        return playSubwords(game);
    case GameKind::Trivia:
        return playTrivia(game);
    case GameKind::PingPong:
        return playPingPong(game);
    case GameKind::Solo:
        return playSoloGame(game);
    }
}

void SmokeTest::chooseOpponent(const QString &name)
{
    const ChoiceModel &opponent = *screen<SetupModel>().lineup()->seat(1)->player();
    m_robot.tabTo("Opponent");
    for (qsizetype step = 0; step < opponent.names().size() && opponent.name() != name; ++step)
        m_robot.press(Qt::Key_Left);
}

void SmokeTest::playBoardGame(const GameEntry &game)
{
    chooseOpponent("Guest");
    m_robot.clickText("Start Match");
    expectScreen("Match");
    const Match &match = screen<BoardSession>().match();
    Random random(1);
    if (match.position().view().canBeFlipped())
        playClassic(game);
    for (int step = 1; !match.isRoundOver(); ++step) {
        enter(random.among(match.position().legalMoves()));
        if (step == stepsBeforeCapture || (step < stepsBeforeCapture && match.isRoundOver()))
            m_report.capture("game-" + toQString(game.key));
    }
    m_robot.press(Qt::Key_Return);
    finishMatch(game);
}

// At random these would take hundreds of moves, so the players come to terms.
void SmokeTest::playClassic(const GameEntry &game)
{
    const Position &position = screen<BoardSession>().match().position();
    for (const std::string &step : position.splitSteps(game.showcase)) {
        const std::vector<LegalMove> moves = position.legalMoves();
        enter(*std::ranges::find(moves, after(position, step).lastStep().notation,
                                 &LegalMove::notation));
    }
    m_report.capture("game-" + toQString(game.key));
    for (const QString &button : game.traits.allowsDrawOffers
             ? QStringList{"Draw", "Accept the Draw"}
             : QStringList{"Pass", "Pass", "Agree", "Agree"})
        m_robot.clickText(button);
    m_report.check(position.turn() == Turn::None, "The players end the game by agreement.");
}

void SmokeTest::enter(const LegalMove &move)
{
    const std::vector<Step> &steps = screen<BoardSession>().match().steps();
    const std::size_t before = steps.size();
    if (move.picks.token)
        m_robot.type(QChar::fromLatin1(*move.picks.token));
    for (const Cell cell : move.picks.cells)
        m_robot.clickNamed(QStringLiteral("cell %1 %2").arg(cell.column()).arg(cell.row()));
    Robot::waitFor("the move " + toQString(move.notation), [&] { return steps.size() > before; });
}

void SmokeTest::playPingPong(const GameEntry &game)
{
    m_robot.clickText("Start Match");
    expectScreen("PingPong");
    const auto &session = screen<ArcadeSession>();
    Robot::waitFor("play to begin", [&] { return session.banner().isEmpty(); });
    Robot::pause(300ms);
    m_report.capture("game-" + toQString(game.key));
    m_robot.press(Qt::Key_Escape);
    m_robot.awaitFocusOn("Resume");
    m_report.capture("pause");

    Clock &clock = m_app.context().clock;
    clock.driveSteady(
        [start = clock.steady()] { return start + arcadeSpeedUp * (Clock().steady() - start); });
    m_robot.press(Qt::Key_Return);
    m_robot.hold(Qt::Key_Up, true);
    Robot::waitFor(
        "the end of the match", [&] { return session.state() == ArcadeSession::Over; }, 10min);
    m_robot.hold(Qt::Key_Up, false);
    clock.driveSteady({});
    finishMatch(game);
}

void SmokeTest::playSoloGame(const GameEntry &game)
{
    m_robot.clickText("Start Game");
    expectScreen("Solo");
    auto &session = screen<SoloSession>();
    Random random(1);
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    Robot::waitFor(
        "a point in " + toQString(game.name.text()),
        [&] {
            if (session.state() == ArcadeSession::Over)
                session.restart();
            for (const Qt::Key key : {Qt::Key_Space, random.among(keys)}) {
                m_robot.hold(key, true);
                Robot::pause(key == Qt::Key_Space ? 400ms : 700ms);
                m_robot.hold(key, false);
            }
            return session.state() == ArcadeSession::Running && session.standingNow().score > 0
                && session.caption().isEmpty();
        },
        5min);
    // With its clock stopped, it cannot end while the pictures are taken.
    Clock &clock = m_app.context().clock;
    clock.driveSteady([now = clock.steady()] { return now; });
    m_report.capture("game-" + toQString(game.key));

    const auto runsInFile = [&](bool isOver) {
        return readFile(m_app.context().dataFile.path(), [&](Database &database) {
            return SoloRepository(database)
                .records(m_app.context().profiles.active()->id,
                         isOver ? QString() : session.progress().uid)[toQString(game.key)]
                .runs;
        });
    };
    const int runsBefore = runsInFile(false);
    m_robot.press(Qt::Key_Escape);
    clock.driveSteady({});
    m_robot.clickText("End Game");
    m_robot.awaitFocusOn("Keep Playing");
    m_robot.clickText("End Game");
    m_robot.awaitFocusOn("Play Again");
    Robot::waitFor("the score to be saved", [&] { return m_app.context().recorder.hasSavedAll(); });
    m_report.check(runsInFile(true) == runsBefore + 1,
                   toQString(game.name.text()) + " added exactly one score.");
    m_robot.clickText("Return to Library");
    m_robot.press(Qt::Key_Escape); // Clears the search.
}

void SmokeTest::playSubwords(const GameEntry &game)
{
    m_robot.clickText("Start Match");
    expectScreen("Subwords");
    const subwords::SubwordsMatch &match = screen<SubwordsSession>().match();
    m_robot.awaitFocusOn("Start Turn");
    m_robot.press(Qt::Key_Return);
    for (const std::string &word : match.round().bestMissed(3)) {
        m_robot.type(toQString(word));
        m_robot.press(Qt::Key_Return);
    }
    m_report.check(match.round().words.first.size() == 3, "Three typed words are claimed.");
    m_report.capture("game-subwords");
    m_robot.clickText("End Turn");
    m_robot.clickText("Skip to Results");
    finishMatch(game);
}

void SmokeTest::playTrivia(const GameEntry &entry)
{
    m_robot.clickText("Start Match");
    expectScreen("Trivia");
    const TriviaSession &game = screen<TriviaSession>();
    for (int questions = 0; game.state() != TriviaSession::Over;) {
        if (game.state() == TriviaSession::Choosing && questions == stepsBeforeCapture)
            m_report.capture("game-trivia");
        if (game.state() != TriviaSession::Asking) {
            m_robot.press(Qt::Key_Return);
            continue;
        }
        if (++questions == stepsBeforeCapture)
            m_report.capture("trivia-question");
        m_robot.type(QChar(u'a' + game.game().card.value().rightChoice));
    }
    m_report.check(game.game().match.standing(0).wedges.all(), "Right answers win all six wedges.");
    finishMatch(entry);
}

void SmokeTest::playTheComputer()
{
    const GameEntry &game = *findGame("classic_tic_tac_toe");
    openSetup(game);
    chooseOpponent("Match My Level");
    m_robot.clickText("Start Match");
    const BoardSession &model = screen<BoardSession>();
    while (model.phase() == BoardSession::PersonToMove) {
        const std::size_t before = model.match().steps().size();
        m_robot.type('/' + toQString(model.match().position().legalMoves().front().notation));
        m_robot.press(Qt::Key_Return);
        Robot::waitFor("the computer's reply", [&] {
            return model.match().steps().size() > before
                && model.phase() != BoardSession::ComputerToMove;
        });
    }
    m_robot.awaitFocusOn("Rematch");
    m_report.capture("result");
    finishMatch(game);
}

void SmokeTest::visitStatistics()
{
    m_robot.press(Qt::Key_Escape);
    m_robot.clickText("Profiles");
    m_robot.clickText("View Stats");
    expectScreen("Statistics");
    Robot::waitFor("the statistics", [&] { return screen<StatisticsModel>().isReady(); });
    m_report.check(screen<StatisticsModel>().statistics().overall().matches() == m_matchesPlayed,
                   "The statistics count every match.");
    m_report.capture("statistics");
    m_robot.press(Qt::Key_Return);
    expectScreen("History");
    Robot::waitFor("the history", [&] { return screen<HistoryModel>().rows()->rowCount() > 0; });
    m_report.capture("history");
    m_robot.press(Qt::Key_Escape);
    m_robot.tabTo("Achievements");
    m_robot.press(Qt::Key_Return);
    expectScreen("Achievements");
    m_report.check(screen<StatisticsModel>().unlockedCount() > 0,
                   "The matches have earned an achievement.");
    m_report.capture("achievements");
}

void SmokeTest::openSetup(const GameEntry &game)
{
    expectScreen("Library");
    m_robot.type(withoutDirectionMarks(translated(game.name)));
    m_robot.clickNamed(toQString(game.key));
    expectScreen("Setup");
}

void SmokeTest::finishMatch(const GameEntry &game)
{
    m_robot.awaitFocusOn("Rematch");
    Robot::waitFor("the match to be saved", [&] { return m_app.context().recorder.hasSavedAll(); });
    const QList<StoredMatch> history =
        readFile(m_app.context().dataFile.path(), [](Database &database) {
            return MatchRepository(database).find(
                {.profileId = ProfileRepository(database).list().active.id});
        });
    // By its id, not its date: a match that has been sped up ends in the future.
    m_report.check(history.size() == ++m_matchesPlayed
                       && std::ranges::max(history, {}, &StoredMatch::id).gameKey
                           == toQString(game.key),
                   toQString(game.name.text()) + " added exactly one row to the history.");
    m_robot.clickText("Return to Library");
    m_robot.press(Qt::Key_Escape); // Clears the search.
}

void SmokeTest::expectScreen(const QString &name)
{
    m_report.check(m_app.navigator()->current() == name, "The screen is " + name + '.');
}

} // namespace gameverse
