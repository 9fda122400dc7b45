// What the main menu suggests, and what the library remembers.
#include "features/library/LibraryModel.h"
#include "features/menu/MenuModel.h"
#include "features/tournament/NewTournamentModel.h"
#include "features/tournament/TournamentsModel.h"
#include "services/storage/PuzzleRepository.h"
#include "shell/session/DailyPuzzle.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QStringList columnOf(const RowModel *rows, const char *role)
{
    QStringList values;
    for (int row = 0; row < rows->rowCount(); ++row)
        values << rows->get(row).toMap().value(role).toString();
    return values;
}

HomeModel &homeOf(const RunningApp &app)
{
    app.openMenu();
    app.settle();
    return *app.screen<MenuModel>()->home();
}

QStringList shelved(const RunningApp &app, const QString &filter, const QString &search = {})
{
    app.openMenu();
    app.program().openLibrary();
    LibraryModel &library = *app.screen<LibraryModel>();
    library.filter()->chooseKey(filter);
    library.setSearch(search);
    return columnOf(library.games(), "key");
}

} // namespace

class HomeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewcomerIsOfferedANameAndTheClassics()
    {
        const RunningApp app(DataPlace::inMemory);
        QCOMPARE(columnOf(homeOf(app).steps(), "key"), QStringList({"name", "puzzle"}));
        QCOMPARE(columnOf(homeOf(app).games(), "key"),
                 QStringList({"chess", "draughts", "go", "four_in_a_row"}));
        QCOMPARE(homeOf(app).ratings()->rowCount(), 0);
        app.profiles()->rename(0, "Ada");
        QCOMPARE(columnOf(homeOf(app).steps(), "key"), QStringList{"puzzle"});
    }

    void whatWasPlayedComesFirstForItsProfileAlone()
    {
        const ScratchFile file;
        std::optional<RunningApp> app(std::in_place, file.path());
        app->winAMatch();
        QTest::qWait(5);
        app->begin("sus");
        app->play("a1");
        app.emplace(file.path());
        QCOMPARE(columnOf(homeOf(*app).steps(), "title").first(), "SUS");
        QCOMPARE(columnOf(homeOf(*app).games(), "key").first(), "classic_tic_tac_toe");
        QCOMPARE(shelved(*app, "recent"), QStringList({"sus", "classic_tic_tac_toe"}));
        homeOf(*app).takeStep("match");
        QCOMPARE(app->steps(), "a1");

        app->openMenu();
        app->profiles()->create("Bo");
        QCOMPARE(columnOf(homeOf(*app).steps(), "key"), QStringList{"puzzle"});
        QCOMPARE(shelved(*app, "recent"), QStringList());
    }

    void aRatedMatchBringsItsRating()
    {
        const RunningApp app(DataPlace::inMemory);
        app.openSetup("go");
        app.setup()->start();
        app.play("e5");
        app.match()->resign(0);
        const RowModel *ratings = homeOf(app).ratings();
        QCOMPARE(columnOf(ratings, "caption"), QStringList{"Go, 9×9"});
        QCOMPARE(columnOf(ratings, "detail"), QStringList{"1 rated match"});
    }

    void aTournamentThatGoesOnIsOneStepAway()
    {
        const RunningApp app(DataPlace::inMemory);
        app.program().openTournaments();
        app.screen<TournamentsModel>()->create();
        app.screen<NewTournamentModel>()->start();
        app.settle();
        QVERIFY(columnOf(homeOf(app).steps(), "key").contains("tournament"));
        homeOf(app).takeStep("tournament");
        QCOMPARE(app.navigator()->current(), "Tournament");
    }

    void todaysPuzzleOpensAndIsMarkedOnceSolved()
    {
        const RunningApp app(DataPlace::inMemory);
        homeOf(app).takeStep("puzzle");
        app.settle();
        QCOMPARE(app.navigator()->current(), "Problem");
        QCOMPARE(columnOf(homeOf(app).steps(), "detail").last(), "Find the best move.");

        const PuzzleProgress progress(puzzlesOf(gameCalled("chess")));
        const Puzzle &puzzle = progress.ofDay(today(app.context()));
        app.program().openLibrary();
        app.onStore([&, owner = app.profiles()->active().value()](Database &database) {
            PuzzleRepository(database, owner, "chess")
                .addAttempt({puzzle.key(), puzzle.rating, true}, 1);
        });
        QVERIFY(columnOf(homeOf(app).steps(), "detail").last().startsWith("Solved."));
    }

    void favouritesAreKeptAndComeFirst()
    {
        const ScratchFile file;
        std::optional<RunningApp> app(std::in_place, file.path());
        const QStringList before = shelved(*app, {});
        app->screen<LibraryModel>()->toggleFavourite("pinball");
        QCOMPARE(columnOf(app->screen<LibraryModel>()->games(), "key"), before);
        app.emplace(file.path());
        QCOMPARE(shelved(*app, {}).first(2), QStringList({"pinball", "chess"}));
        QCOMPARE(columnOf(homeOf(*app).games(), "key").first(), "pinball");
        QCOMPARE(shelved(*app, "favourites"), QStringList{"pinball"});
        app->screen<LibraryModel>()->toggleFavourite("pinball");
        QCOMPARE(shelved(*app, "favourites"), QStringList());
    }

    void aGameIsFoundByItsOtherNames_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("search");
        QTest::addColumn<QString>("key");
        const auto row = [](const char *language, const char *search, const char *key) {
            QTest::addRow("%s %s", language, search) << language << search << key;
        };
        for (const char *language : {"en", "es", "ar"}) {
            row(language, "checkers", "draughts");
            row(language, "Connect", "four_in_a_row");
            row(language, "baduk", "go");
            row(language, "pong", "ping_pong");
            row(language, "go", "go");
        }
        row("en", "connect 4", "four_in_a_row");
        row("en", "noughts", "classic_tic_tac_toe");
        row("es", "conecta", "four_in_a_row");
        row("es", "tenis", "ping_pong");
        row("ar", "ضامة", "draughts");
        row("ar", "بادوك", "go");
        row("ar", "كونكت", "four_in_a_row");
        row("ar", "بونغ", "ping_pong");
    }

    void aGameIsFoundByItsOtherNames()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, search);
        const RunningApp app(DataPlace::inMemory);
        app.settings()->language->choice()->chooseKey(language);
        QTEST(shelved(app, {}, search).value(0), "key");
    }
};

QTEST_MAIN(HomeTest)
#include "HomeTest.moc"
