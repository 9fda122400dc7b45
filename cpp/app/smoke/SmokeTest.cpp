#include "SmokeTest.h"

#include "FileBytes.h"
#include "SoloGame.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"

#include <QBuffer>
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
    , m_folder(folder)
    , m_log(m_folder.filePath("smoke-test.log"))
{
    QObject::connect(&engine, &QQmlEngine::warnings, &m_connections,
                     [this](const QList<QQmlError> &warnings) {
                         for (const QQmlError &warning : warnings)
                             m_warnings.append(warning.toString());
                     });
}

int SmokeTest::run()
{
    if (!m_log.open(QIODevice::WriteOnly | QIODevice::Text)) {
        QTextStream(stderr) << "error: " << m_log.fileName() << ": " << m_log.errorString() << '\n';
        return EXIT_FAILURE;
    }
    try {
        Robot::waitFor("the data file", [&] {
            return m_app.dataFile()->isReady() || !m_app.dataFile()->problem().isEmpty();
        });
        check(m_app.dataFile()->isReady(),
              paragraphOf({"The data file opens.", m_app.dataFile()->problem()}));
        m_robot.takeFocus();
        visitMenus();
        changeSettings();
        makeProfile();
        m_robot.clickText("Play");
        capture("library");
        for (const GameEntry &game : catalogue())
            playGame(game);
        playTheComputer();
        visitStatistics();
        check(m_warnings.isEmpty(), paragraphOf(QStringList{"QML gave no warning."} + m_warnings));
        log("PASSED");
        return m_log.error() == QFile::NoError ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::runtime_error &error) {
        const QString cause =
            paragraphOf(QStringList{QString::fromUtf8(error.what())} + m_warnings);
        log("FAILED: " + cause);
        QTextStream(stderr) << "error: the smoke test failed: " << cause << '\n';
        return EXIT_FAILURE;
    }
}

void SmokeTest::visitMenus()
{
    expectScreen(Navigator::Menu);
    capture("menu");
    m_robot.clickText("About");
    expectScreen(Navigator::About);
    capture("about");
    m_robot.press(Qt::Key_Escape);
    // It goes no further, as that would open a socket.
    m_robot.clickText("Network Play");
    expectScreen(Navigator::Network);
    capture("network");
    m_robot.press(Qt::Key_Escape);
    expectScreen(Navigator::Menu);
}

void SmokeTest::changeSettings()
{
    m_robot.clickText("Settings");
    expectScreen(Navigator::Settings);
    m_robot.press(m_app.language()->isRightToLeft() ? Qt::Key_Right : Qt::Key_Left);
    m_robot.tabTo("Reduced Motion");
    m_robot.press(Qt::Key_Return);
    Robot::waitFor("the settings to be saved", [&] {
        const StoredSettings stored = readFile(m_app.dataFile()->path(), [](Database &database) {
            return SettingsRepository(database).all();
        });
        return stored["audio.master_volume"] == "75"
            && stored["accessibility.reduced_motion"] == "1";
    });
    log("ok: Master Volume and Reduced Motion are saved.");
    capture("settings");
    m_robot.press(Qt::Key_Escape);
}

void SmokeTest::makeProfile()
{
    m_robot.clickText("Profiles");
    expectScreen(Navigator::Profiles);
    m_robot.clickText("New Profile");
    m_robot.type("Zoë");
    m_robot.press(Qt::Key_Return);
    m_robot.awaitFocusOn("Zoë");
    check(m_app.profiles()->activeName() == "Zoë", "The new profile is active.");
    capture("profiles");
    m_robot.press(Qt::Key_Escape);
}

void SmokeTest::playGame(const GameEntry &game)
{
    openSetup(game);
    if (&game == &catalogue().front())
        capture("setup");
    if (game.solo) {
        playSoloGame(game);
        return;
    }
    if (game.isBoardGame())
        m_robot.clickText("Human vs Human");
    m_robot.clickText("Start Match");
    if (game.isBoardGame())
        playBoardGame(game);
    else if (game.traits.hasTeams)
        playTrivia();
    else if (game.category == Category::Words)
        playSubwords();
    else
        playArcadeGame(game);
    finishMatch(game);
}

void SmokeTest::playBoardGame(const GameEntry &game)
{
    expectScreen(Navigator::Match);
    const Match &match = m_app.match()->match();
    Random random(1);
    if (match.position().view().canBeFlipped())
        playClassic(game);
    for (int step = 1; !match.isRoundOver(); ++step) {
        enter(random.among(match.position().legalMoves()));
        if (step == stepsBeforeCapture || (step < stepsBeforeCapture && match.isRoundOver()))
            capture("game-" + toQString(game.key));
    }
    m_robot.press(Qt::Key_Return);
}

// At random these would take hundreds of moves, so the players come to terms.
void SmokeTest::playClassic(const GameEntry &game)
{
    const Position &position = m_app.match()->match().position();
    for (const std::string &step : position.splitSteps(game.showcase)) {
        const std::vector<LegalMove> moves = position.legalMoves();
        enter(*std::ranges::find(moves, after(position, step).lastStep().notation,
                                 &LegalMove::notation));
    }
    capture("game-" + toQString(game.key));
    for (const QString &button : game.traits.allowsDrawOffers
             ? QStringList{"Draw", "Accept the Draw"}
             : QStringList{"Pass", "Pass", "Agree", "Agree"})
        m_robot.clickText(button);
    check(position.turn() == Turn::None, "The players end the game by agreement.");
}

void SmokeTest::enter(const LegalMove &move)
{
    const std::vector<Step> &steps = m_app.match()->match().steps();
    const std::size_t before = steps.size();
    if (move.picks.token)
        m_robot.type(QChar::fromLatin1(*move.picks.token));
    for (const Cell cell : move.picks.cells)
        m_robot.clickNamed(QStringLiteral("cell %1 %2").arg(cell.column()).arg(cell.row()));
    Robot::waitFor("the move " + toQString(move.notation), [&] { return steps.size() > before; });
}

void SmokeTest::playArcadeGame(const GameEntry &game)
{
    expectScreen(Navigator::Arcade);
    ArcadeHost &host = *m_app.arcade();
    Robot::waitFor("play to begin", [&] { return host.banner().isEmpty(); });
    Robot::pause(300ms);
    capture("game-" + toQString(game.key));
    m_robot.press(Qt::Key_Escape);
    m_robot.awaitFocusOn("Resume");
    capture("pause");

    host.useClock([start = std::chrono::steady_clock::now()] {
        return arcadeSpeedUp * (std::chrono::steady_clock::now() - start);
    });
    m_robot.press(Qt::Key_Return);
    m_robot.hold(Qt::Key_Up, true);
    Robot::waitFor(
        "the end of the match", [&] { return host.state() == ArcadeHost::Over; }, 10min);
    m_robot.hold(Qt::Key_Up, false);
}

void SmokeTest::playSoloGame(const GameEntry &game)
{
    m_robot.clickText("Start Game");
    expectScreen(Navigator::Arcade);
    ArcadeHost &host = *m_app.arcade();
    host.useClock([] { return std::chrono::steady_clock::now().time_since_epoch(); });
    host.restart();
    Random random(1);
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    Robot::waitFor(
        "a point in " + toQString(game.name.text()),
        [&] {
            if (host.state() == ArcadeHost::Over)
                host.restart();
            for (const Qt::Key key : {Qt::Key_Space, random.among(keys)}) {
                m_robot.hold(key, true);
                Robot::pause(key == Qt::Key_Space ? 400ms : 700ms);
                m_robot.hold(key, false);
            }
            return host.state() == ArcadeHost::Running && host.soloGame()->run().score > 0
                && host.caption().isEmpty();
        },
        5min);
    // With its clock stopped, it cannot end while the pictures are taken.
    host.useClock([now = std::chrono::steady_clock::now().time_since_epoch()] { return now; });
    capture("game-" + toQString(game.key));

    const auto runsInFile = [&] {
        return readFile(m_app.dataFile()->path(), [&](Database &database) {
            return SoloRepository(database)
                .records(m_app.profiles()->active()->id,
                         m_app.recorder()->progress().uid)[toQString(game.key)]
                .runs;
        });
    };
    const int runsBefore = runsInFile();
    m_robot.press(Qt::Key_Escape);
    m_robot.clickText("End Game");
    m_robot.awaitFocusOn("Keep Playing");
    m_robot.clickText("End Game");
    m_robot.awaitFocusOn("Play Again");
    Robot::waitFor("the score to be saved", [&] { return m_app.recorder()->hasSavedAll(); });
    check(runsInFile() == runsBefore + 1,
          toQString(game.name.text()) + " added exactly one score.");
    m_robot.clickText("Return to Library");
    m_robot.press(Qt::Key_Escape); // Clears the search.
}

void SmokeTest::playSubwords()
{
    expectScreen(Navigator::Subwords);
    const subwords::Contest &contest = m_app.subwords()->contest();
    m_robot.awaitFocusOn("Start Turn");
    m_robot.press(Qt::Key_Return);
    for (const std::string &word : contest.round().bestMissed(3)) {
        m_robot.type(toQString(word));
        m_robot.press(Qt::Key_Return);
    }
    check(contest.round().words.first.size() == 3, "Three typed words are claimed.");
    capture("game-subwords");
    m_robot.clickText("End Turn");
    m_robot.clickText("Skip to Results");
}

void SmokeTest::playTrivia()
{
    expectScreen(Navigator::Trivia);
    const TriviaModel &game = *m_app.trivia();
    for (int questions = 0; game.state() != TriviaModel::Over;) {
        if (game.state() == TriviaModel::Choosing && questions == stepsBeforeCapture)
            capture("game-trivia");
        if (game.state() != TriviaModel::Asking) {
            m_robot.press(Qt::Key_Return);
            continue;
        }
        if (++questions == stepsBeforeCapture)
            capture("trivia-question");
        m_robot.type(QChar(u'a' + game.session().card.value().rightChoice));
    }
    check(game.session().quiz.standing(0).wedges.all(), "Right answers win all six wedges.");
}

void SmokeTest::playTheComputer()
{
    const GameEntry &game = *boardGames().front();
    openSetup(game);
    m_robot.clickText("Human vs Computer");
    m_robot.clickText("Start Match");
    const MatchModel &model = *m_app.match();
    while (model.phase() == MatchModel::PersonToMove) {
        const std::size_t before = model.match().steps().size();
        m_robot.type('/' + toQString(model.match().position().legalMoves().front().notation));
        m_robot.press(Qt::Key_Return);
        Robot::waitFor("the computer's reply", [&] {
            return model.match().steps().size() > before
                && model.phase() != MatchModel::ComputerToMove;
        });
    }
    m_robot.awaitFocusOn("Rematch");
    capture("result");
    finishMatch(game);
}

void SmokeTest::visitStatistics()
{
    m_robot.press(Qt::Key_Escape);
    m_robot.clickText("Profiles");
    m_robot.clickText("View Stats");
    expectScreen(Navigator::Statistics);
    Robot::waitFor("the statistics", [&] { return m_app.statistics()->isReady(); });
    check(m_app.statistics()->statistics().overall().matches() == m_matchesPlayed,
          "The statistics count every match.");
    capture("statistics");
    m_robot.press(Qt::Key_Return);
    expectScreen(Navigator::History);
    Robot::waitFor("the history", [&] { return m_app.history()->rows()->rowCount() > 0; });
    capture("history");
    m_robot.press(Qt::Key_Escape);
    m_robot.tabTo("Achievements");
    m_robot.press(Qt::Key_Return);
    expectScreen(Navigator::Achievements);
    check(m_app.achievements()->unlockedCount() > 0, "The matches have earned an achievement.");
    capture("achievements");
}

void SmokeTest::openSetup(const GameEntry &game)
{
    expectScreen(Navigator::Library);
    m_robot.type(withoutDirectionMarks(translated(game.name)));
    m_robot.clickNamed(toQString(game.key));
    expectScreen(Navigator::Setup);
}

void SmokeTest::finishMatch(const GameEntry &game)
{
    m_robot.awaitFocusOn("Rematch");
    Robot::waitFor("the match to be saved", [&] { return m_app.recorder()->hasSavedAll(); });
    const QList<StoredMatch> history = readFile(m_app.dataFile()->path(), [](Database &database) {
        return MatchRepository(database).find(
            {.profileId = ProfileRepository(database).list().active.id});
    });
    check(history.size() == ++m_matchesPlayed && history.first().gameKey == toQString(game.key),
          toQString(game.name.text()) + " added exactly one row to the history.");
    m_robot.clickText("Return to Library");
    m_robot.press(Qt::Key_Escape); // Clears the search.
}

void SmokeTest::expectScreen(Navigator::Screen screen)
{
    const QString name =
        QString::fromLatin1(QMetaEnum::fromType<Navigator::Screen>().valueToKey(screen));
    check(m_app.navigator()->current() == screen, "The screen is " + name + '.');
}

void SmokeTest::check(bool passed, const QString &claim)
{
    if (!passed)
        throw std::runtime_error("this is not so: " + claim.toStdString());
    log("ok: " + claim);
}

void SmokeTest::capture(const QString &name)
{
    // A toast would cover part of the picture.
    do
        m_app.toasts()->dismiss();
    while (m_app.toasts()->isShowing());

    savePicture(name, {960, 540});
    savePicture(name, {1280, 720});
    ChoiceModel &theme = *m_app.settings()->theme->choice();
    for (theme.step(1); theme.index() != 0; theme.step(1)) {
        m_folder.mkdir(theme.key());
        if (!m_app.settings()->reducedMotion->isOn())
            Robot::pause(200ms); // The colours fade.
        savePicture(theme.key() + '/' + name, {1280, 720});
    }
}

void SmokeTest::savePicture(const QString &name, QSize size)
{
    const QImage picture = m_robot.pictureAt(size);
    QImage blank = picture;
    blank.fill(picture.pixel(0, 0));
    const QString file =
        QStringLiteral("%1-%2x%3.png").arg(name).arg(size.width()).arg(size.height());
    QBuffer png;
    check(picture != blank && picture.save(&png, "PNG")
              && writeFile(m_folder.filePath(file), png.data()).isEmpty(),
          file + " is written, and is not blank.");
}

void SmokeTest::log(const QString &line)
{
    m_log.write(line.toUtf8() + '\n');
    m_log.flush();
    QTextStream(stdout) << line << '\n';
}

} // namespace gameverse
