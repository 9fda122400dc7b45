// Trivia in the program: its timer, what it saves, and players' packs.
#include "features/trivia/ImportPackModel.h"
#include "features/trivia/PackPreviewModel.h"
#include "features/trivia/PacksModel.h"
#include "games/trivia/Bank.h"
#include "support/AppSupport.h"
#include "support/NetworkSupport.h"

#include <csignal>
#include <sys/resource.h>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

class QuizApp : public RunningApp {
public:
    explicit QuizApp(const ScratchFile &file) : RunningApp(file.path())
    {
        clock().driveSteady([this] { return now; });
    }

    /// The teams but the first, by the keys of their players.
    void startQuiz(const QString &variant, const QStringList &others,
                   const QString &limit = "untimed", const QStringList &difficulties = {})
    {
        openSetup("trivia");
        setup()->variant()->chooseKey(variant);
        setup()->clock()->chooseKey(limit);
        triviaSetup()->teamCount()->choose(static_cast<int>(others.size()));
        for (int team = 1; team <= others.size(); ++team)
            seat(team).player()->chooseKey(others[team - 1]);
        for (int team = 0; team < difficulties.size(); ++team)
            triviaSetup()->difficulty(team)->chooseKey(difficulties[team]);
        setup()->rated()->chooseKey("unrated");
        setup()->start();
    }

    const TriviaGame &session() { return trivia()->game(); }
    const TriviaGame::Card &card() { return session().card.value(); }
    QString shown(const char *property) { return trivia()->view()->property(property).toString(); }

    void awaitGame()
    {
        waitUntil("the pack", [&] { return trivia()->state() != TriviaSession::Idle; });
    }

    /// False at the end of the game.
    bool goToQuestion()
    {
        awaitGame();
        while (trivia()->state() != TriviaSession::Asking
               && trivia()->state() != TriviaSession::Over) {
            trivia()->skip();
            trivia()->proceed();
            trivia()->choose(0);
        }
        return trivia()->state() == TriviaSession::Asking;
    }

    void answer(bool rightly)
    {
        trivia()->answer((card().rightChoice + (rightly ? 0 : 1)) % card().choiceCount());
    }

    /// Each team of people is right until it has that many right answers. It gives the questions.
    QStringList playOut(const QList<int> &rightAnswers)
    {
        QStringList questions;
        while (goToQuestion()) {
            const int team = session().match.mover();
            questions << shown("question");
            answer(session().match.standing(team).right < rightAnswers[team]);
        }
        settle();
        return questions;
    }

    QString rows(const QString &sql)
    {
        QStringList found;
        onStore([&](Database &database) { found = rowsOf(database, sql); });
        return found.join('\n');
    }

    QString matches()
    {
        return rows(
            "SELECT variant, mode_key, difficulty_key, opponent_name, result, profile_score, "
            "opponent_score, ending FROM matches");
    }

    PacksModel &openPacks() const
    {
        openSetup("trivia");
        triviaSetup()->openPacks();
        return *screen<PacksModel>();
    }

    ImportPackModel *importer() const { return screen<ImportPackModel>(); }

    PackPreviewModel *preview() const { return screen<PackPreviewModel>(); }

    /// As far as the preview or the refusal.
    void choose(const QString &path) const
    {
        openPacks().openImport();
        importer()->go(path);
        waitUntil("the file", [&] { return !importer()->isReading(); });
    }

    void choose(const QString &path, const QByteArray &bytes) const
    {
        QFile::remove(path);
        writeBytes(path, bytes);
        choose(path);
    }

    void awaitPreview() const
    {
        waitUntil("the preview",
                  [&] { return navigator()->current() != "PackPreview" || !preview()->isBusy(); });
    }

    void accept() const
    {
        preview()->accept();
        awaitPreview();
    }

    void import(const QString &path, const QByteArray &bytes) const
    {
        choose(path, bytes);
        accept();
    }

    /// Gives the setting that has the label the option that has the name.
    void set(const QString &label, const QString &name) const
    {
        for (int row = 0; row < preview()->settings()->rowCount(); ++row) {
            const QVariantMap setting = preview()->settings()->get(row).toMap();
            auto *options = setting["options"].value<ChoiceModel *>();
            if (setting["label"] == label)
                options->choose(static_cast<int>(options->names().indexOf(name)));
        }
        awaitPreview();
    }

    QString firstPreviewed() const
    {
        return preview()->questions()->get(0).toMap()["spoken"].toString();
    }

    QString firstPackListed() const
    {
        return screen<PacksModel>()->rows()->get(0).toMap()["spoken"].toString();
    }

    Stopwatch::Time now{0};
};

QByteArray packOf(int questions)
{
    QByteArray table = "Question;Answer;Wrong 1;Wrong 2;Wrong 3\n";
    for (int number = 1; number <= questions; ++number)
        table += "<b>%2</b> " + QByteArray::number(number) + "?;%1;b;c;d\n";
    return table;
}

} // namespace

class TriviaPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChildAndAnAdultEachGetTheirOwnQuestions_data()
    {
        QTest::addColumn<QString>("variant");
        QTest::newRow("wheel") << "wheel";
        QTest::newRow("quick") << "quick";
    }

    void aChildAndAnAdultEachGetTheirOwnQuestions()
    {
        QFETCH(const QString, variant);
        const ScratchFile file;
        std::optional<QuizApp> app(std::in_place, file);
        app->startQuiz(variant, {"guest", "easy"}, "untimed", {"hard", "easy"});
        std::array<int, 2> asked{};
        while (asked[0] + asked[1] < 20 && app->goToQuestion()) {
            const int team = app->session().match.mover();
            QCOMPARE(app->shown("difficulty"), team == 0 ? "Hard" : "Easy");
            ++asked.at(static_cast<std::size_t>(team));
            app->answer(false);
            if (asked[0] + asked[1] == 5) {
                app.emplace(file);
                app->resume("trivia");
            }
        }
        QVERIFY(asked[0] > 0 && asked[1] > 0);
        if (variant == "quick") {
            QCOMPARE(asked, (std::array{10, 10}));
            QVERIFY(!app->goToQuestion());
            QCOMPARE(app->session().match.standing(2).asked, 10);
        }
    }

    void aChosenDifficultyIsSharedWithTheComputerAndUnrated()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.openSetup("trivia");
        QVERIFY(app.setup()->canBeRated());
        app.triviaSetup()->difficulty(0)->chooseKey("easy");
        QVERIFY(!app.setup()->canBeRated());
        app.startQuiz("quick", {"hard"}, "untimed", {"easy"});
        QVERIFY(app.goToQuestion() && app.session().match.sharesQuestions());
        QCOMPARE(app.shown("difficulty"), "Easy");
    }

    void aScoreAloneKeepsItsDifficulty()
    {
        const ScratchFile file;
        std::optional<QuizApp> app(std::in_place, file);
        app->startQuiz("quick", {}, "untimed", {"easy"});
        app->playOut({7});
        app.emplace(file);
        const auto run = std::get<TriviaRun>(app->context().scores.of("trivia").best.at(0).details);
        QCOMPARE(run.difficulty, "easy");
        QVERIFY(!run.usesOwnPack);
    }

    void historyHasTheProfilesTeamAgainstTheBestOther()
    {
        const ScratchFile file;
        QuizApp app(file);
        for (const QList<int> &rightAnswers : {QList{7, 2, 5}, {4, 9, 5}, {6, 1, 6}}) {
            app.startQuiz("quick", {"guest", "guest"});
            QCOMPARE(app.playOut(rightAnswers).size(), 30);
        }
        QCOMPARE(app.shown("headline"), "A tie: Player 1, Team 3");
        QCOMPARE(app.matches(),
                 "quick|human_vs_human|none|Team 3|win|7|5|played_out\n"
                 "quick|human_vs_human|none|Team 2|loss|4|9|played_out\n"
                 "quick|human_vs_human|none|Team 3|draw|6|6|played_out");
        QCOMPARE(app.rows("SELECT uid FROM unfinished_matches UNION SELECT uid FROM solo_scores"),
                 "");
    }

    void theComputerWinsTheWheelFromATeamThatIsNeverRight()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.startQuiz("wheel", {"hard"});
        app.playOut({0});
        QCOMPARE(app.matches(), "wheel|human_vs_computer|hard|Team 2|loss|0|7|played_out");
    }

    void aGameAloneGoesToTheScores()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.startQuiz("quick", {});
        app.playOut({7});
        app.startQuiz("wheel", {});
        app.playOut({1000});
        QCOMPARE(app.trivia()->scoreNews(),
                 "Score: 100 out of 100. That is number 1 in your top ten.");
        QCOMPARE(app.rows("SELECT variant, score FROM solo_scores ORDER BY id"),
                 "quick|70\nwheel|100");
        QCOMPARE(app.rows("SELECT uid FROM unfinished_matches UNION SELECT uid FROM matches"), "");

        app.openStatistics(0);
        app.settle();
        app.statistics()->chooseKey("trivia");
        QCOMPARE(app.statistics()->topTen()->get(1).toMap()["cells"].toStringList().join('|'),
                 "2|70|Quick round, 10 questions");
    }

    void anAnswerIsHiddenUntilEveryTeamHasGivenOne()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.startQuiz("quick", {"guest"});
        app.goToQuestion();
        const QString scores = app.shown("scores");
        app.answer(true);
        QCOMPARE(app.trivia()->status(), "Player 1 has answered. Team 2 to answer.");
        QCOMPARE(app.trivia()->view()->answers()->rowCount(), 0);
        QCOMPARE(app.shown("scores"), scores);
        app.goToQuestion();
        app.answer(false);
        QVERIFY(app.trivia()->status().contains("A point for: Player 1."));
    }

    void theTimerStandsStillInAPauseAndALateAnswerIsWrong()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.startQuiz("quick", {}, "15");
        app.goToQuestion();
        app.now += 14s;
        app.trivia()->pause();
        QCOMPARE(app.shown("question"), "");
        app.now += 1h;
        app.trivia()->resume();
        QCOMPARE(app.trivia()->secondsLeft(), 1);
        app.answer(true);
        app.goToQuestion();
        app.now += 15s;
        app.answer(true);
        QVERIFY(app.trivia()->status().startsWith("Time is up. The answer is: "));
        QCOMPARE(app.shown("scores"), "Player 1: 1 of 2 right.");
    }

    void aGameGoesOnAfterEveryStepAsIfNeverLeft_data()
    {
        QTest::addColumn<QString>("variant");
        QTest::newRow("wheel") << "wheel";
        QTest::newRow("quick") << "quick";
    }

    void aGameGoesOnAfterEveryStepAsIfNeverLeft()
    {
        QFETCH(const QString, variant);
        const ScratchFile file;
        std::optional<QuizApp> app(std::in_place, file);
        const auto isSameAfterRestart = [&] {
            const auto before = app->session().match.steps();
            app.emplace(file);
            app->resume("trivia");
            return app->navigator()->current() == "Trivia"
                && app->session().match.steps() == before;
        };
        app->startQuiz(variant, {"easy", "guest"}, "30");
        for (int question = 0; question < 6; ++question) {
            app->trivia()->proceed();
            QVERIFY(isSameAfterRestart());
            QVERIFY(app->goToQuestion());
            const QString asked = app->shown("spokenQuestion");
            QVERIFY(isSameAfterRestart());
            app->trivia()->proceed();
            QCOMPARE(app->shown("spokenQuestion"), asked);
            QCOMPARE(app->trivia()->secondsLeft(), 30);
            app->answer(question % 2 == 0);
            QVERIFY(isSameAfterRestart());
        }
        app->trivia()->resign(0);
        app->settle();
        QCOMPARE(app->rows("SELECT result, ending FROM matches"), "loss|conceded");
        QCOMPARE(app->rows("SELECT uid FROM unfinished_matches"), "");
    }

    void aRivalTeamOfPeopleMayResign()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.startQuiz("wheel", {"easy"});
        QCOMPARE(app.trivia()->resigners(), (QStringList{"Player 1", ""}));
        app.trivia()->discard();
        app.startQuiz("wheel", {"guest"});
        app.trivia()->resign(1);
        QCOMPARE(app.rows("SELECT result, ending FROM matches"), "win|conceded");
    }

    void aDamagedGameIsSetAside_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("cause");
        QTest::newRow("step") << "record = replace(record, '[[\"r', '[[\"s')"
                              << "is not legal";
        QTest::newRow("teams") << "seats = json_remove(seats, '$.teams[1]')"
                               << "players";
        QTest::newRow("level") << "seats = replace(seats, 'easy', 'master')"
                               << "players";
        QTest::newRow("variant") << "record = replace(record, 'wheel', 'cube')"
                                 << "another game";
    }

    void aDamagedGameIsSetAside()
    {
        QFETCH(const QString, damage);
        QFETCH(const QString, cause);
        const ScratchFile file;
        {
            QuizApp app(file);
            app.startQuiz("wheel", {"easy"});
            app.goToQuestion();
            app.rows("UPDATE unfinished_matches SET " + damage);
        }
        QuizApp app(file);
        QVERIFY2(app.kept()->damage().contains(cause), qPrintable(app.kept()->damage()));
        QCOMPARE(app.rows("SELECT game_key FROM set_aside_matches"), "trivia");
    }

    void aProfileHasNoQuestionTwiceUntilAllAreUsedUp()
    {
        const ScratchFile file;
        QuizApp(file).import(file.sibling("Class.csv"), packOf(30));
        QSet<QString> questions;
        for (int round = 1; round <= 4; ++round) {
            QuizApp app(file);
            app.openSetup("trivia");
            app.triviaSetup()->pack()->chooseKey("Class");
            app.setup()->start();
            app.startQuiz("quick", {});
            for (const QString &question : app.playOut({10}))
                questions << question;
            QCOMPARE(questions.size(), std::min(10 * round, 30));
            QCOMPARE(app.rows("SELECT count(*) FROM seen_questions").toInt(),
                     round == 4 ? 10 : 10 * round);
        }
        QVERIFY(questions.contains("<b>%2</b> 7?"));

        QuizApp app(file);
        app.profiles()->create("Ada");
        app.settle();
        app.startQuiz("quick", {});
        app.playOut({10});
        QCOMPARE(app.rows("SELECT count(*) FROM seen_questions GROUP BY profile_id"), "10\n10");
    }

    void aRefusedFileChangesNothing()
    {
        const ScratchFile file;
        const QuizApp app(file);
        const QString path = file.sibling("Year 5.csv");
        const QString copy = file.path() + ".packs/Year 5.csv";
        app.import(path, "Question;Answer\nq;a\n");
        QVERIFY(app.preview()->summary().contains("Row 2: It has no wrong answer."));
        QVERIFY(!QFileInfo::exists(file.path() + ".packs"));
        app.import(path, packOf(2));
        const QByteArray stored = bytesOf(copy);
        app.choose(path, QByteArray((10 << 20) + 1, 'x'));
        QCOMPARE(app.importer()->cause(), "The file is larger than 10 MB.");

        app.import(file.sibling("YEAR 5.tsv"), packOf(3));
        QCOMPARE(app.preview()->dialogs(), QStringList{"replace"});
        QCOMPARE(bytesOf(copy), stored);
        app.preview()->replace();
        app.awaitPreview();
        QTRY_COMPARE(app.firstPackListed(), "Year 5. Questions: 3. Categories: 1.");
    }

    void aFullDiskLeavesThePackAsItWas()
    {
        const ScratchFile file;
        const QuizApp app(file);
        const QString copy = file.path() + ".packs/Class.csv";
        app.import(file.sibling("Class.csv"), packOf(2));
        const QByteArray stored = bytesOf(copy);
        app.import(file.sibling("Class.csv"), packOf(20));
        app.settle();

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &tight);
        app.preview()->replace();
        app.awaitPreview();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(app.preview()->summary().contains("could not be written"));
        QCOMPARE(bytesOf(copy), stored);
    }

    void thePreviewFollowsTheEncodingAndTheColumnsAndSoDoesTheGame()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.choose(file.sibling("Rivers.csv"),
                   QByteArray::fromStdString(
                       encodedAs("Река &amp; море?\tВолга\tНева\t\n", "Windows-1251").value()));
        QVERIFY(app.preview()->summary().contains("was read as Windows-1252"));
        QVERIFY(!app.preview()->hasQuestions());
        app.set("The first row holds", "A question");
        app.set("Column A", "Question");
        app.set("Column B", "Right answer");
        app.set("Column C", "Wrong answer");
        QVERIFY(app.firstPreviewed().startsWith("Ðåêà & "));
        app.set("Encoding", "Cyrillic (Windows-1251)");
        QCOMPARE(app.firstPreviewed(), "Река & море? Right: Волга. Wrong: Нева.");
        app.set("HTML codes", "Keep as written");
        app.accept();

        QVERIFY(bytesOf(file.path() + ".packs/Rivers.csv")
                    .endsWith(",medium,Река &amp; море?,Волга,Нева\n"));
        app.startQuiz("quick", {});
        QVERIFY(app.goToQuestion());
        QCOMPARE(app.shown("question"), "Река &amp; море?");
    }

    void badRowsAreListedAndCanBeLeftOut()
    {
        const ScratchFile file;
        const QuizApp app(file);
        app.choose(file.sibling("Class.csv"), packOf(12) + "q;a;a\n");
        QCOMPARE(app.preview()->summary(),
                 "12 questions can be imported. 1 row cannot be read. Row 14: \"a\" is given twice "
                 "among the choices.");
        QCOMPARE(app.preview()->questions()->rowCount(), 10);
        QCOMPARE(app.preview()->notes()->rowCount(), 1);
        app.accept();
        QTRY_COMPARE(app.firstPackListed(), "Class. Questions: 12. Categories: 1.");
    }

    void aTrueOrFalseQuestionIsPutKeptAndAnswered()
    {
        const ScratchFile file;
        {
            QuizApp app(file);
            app.import(file.sibling("Bats.csv"), "Question,Answer\nA bat is a bird.,False\n");
            app.startQuiz("quick", {"easy"});
            QVERIFY(app.goToQuestion());
            app.trivia()->keepForLater();
        }
        QuizApp app(file);
        // Leaving while the pack is read loses nothing.
        app.resume("trivia");
        QCOMPARE(app.trivia()->status(), "Reading Bats…");
        app.trivia()->sayStatus();
        app.trivia()->sayTeams();
        app.trivia()->escape();
        app.resume("trivia");
        QVERIFY(app.goToQuestion());
        QCOMPARE(app.shown("spokenQuestion"),
                 "Question 1 of 10: General. A bat is a bird. A: True. B: False.");
        QCOMPARE(app.trivia()->view()->answers()->rowCount(), 2);
        app.trivia()->answer(2);
        QCOMPARE(app.trivia()->state(), TriviaSession::Asking);
        app.playOut({10});
        QCOMPARE(app.session().match.points(0), 10);
        app.trivia()->restart();
        QVERIFY(app.goToQuestion());
        QCOMPARE(app.shown("question"), "A bat is a bird.");
    }

    void aCopyThatTheFirstReleaseStoredKeepsItsQuestions()
    {
        const ScratchFile file;
        QVERIFY(QDir().mkpath(file.path() + ".packs"));
        writeBytes(file.path() + ".packs/Old.csv",
                   "Wrong 1,Wrong 2,Wrong 3,Question,Answer\nb,c,d,Caf\xE9 &amp; tea?,a\n");
        writeBytes(file.path() + ".packs/Torn.csv", "Question,Answer\n");
        QuizApp app(file);
        app.openSetup("trivia");
        app.triviaSetup()->pack()->chooseKey("Torn");
        QTRY_VERIFY(!app.triviaSetup()->isExaminingPack());
        app.setup()->start();
        QVERIFY(app.setup()->problem().startsWith("The pack Torn cannot be used."));
        app.triviaSetup()->pack()->chooseKey("Old");
        app.chooseGuest();
        app.setup()->start();
        QVERIFY(app.goToQuestion());
        QCOMPARE(app.shown("question"), "Café &amp; tea?");

        // As another copy of the program would.
        app.trivia()->discard();
        QVERIFY(QFile::remove(file.path() + ".packs/Old.csv"));
        writeBytes(file.path() + ".packs/Old.csv", "Question,Answer\nIt is new.,True\n");
        app.startQuiz("quick", {});
        QVERIFY(app.goToQuestion());
        QCOMPARE(app.shown("question"), "It is new.");
    }

    void aGameOutlivesItsPack()
    {
        const ScratchFile file;
        QuizApp app(file);
        app.openSetup("trivia");
        app.import(file.sibling("Class.csv"), packOf(3));
        app.setup()->start();
        app.goToQuestion();
        QVERIFY2(app.shown("heading").startsWith("General ("), qPrintable(app.shown("heading")));
        app.trivia()->keepForLater();
        app.openPacks().remove(0);
        app.resume("trivia");
        app.awaitGame();
        QVERIFY(
            app.trivia()->status().startsWith("The pack Class has been removed. The game goes on"));
        QVERIFY(app.goToQuestion());
        QCOMPARE(std::ranges::count(trivia::bank(), app.card().question), 1);
    }

    void theTemplateIsAPack()
    {
        const ScratchFile file;
        const QuizApp app(file);
        app.openPacks().templateSaver()->write(file.sibling("mine"), false);
        app.choose(file.sibling("mine.csv"));
        QCOMPARE(app.preview()->summary(), "3 questions can be imported.");
        app.accept();
        QTRY_COMPARE(app.firstPackListed(), "mine. Questions: 3. Categories: 3.");
    }

    void teamsNeedNamesOfTheirOwn()
    {
        const ScratchFile file;
        const QuizApp app(file);
        app.openSetup("trivia");
        app.seat(0).player()->chooseKey("guest");
        app.chooseGuest();
        app.seat(1).setGuestName(" team 1");
        app.setup()->start();
        QCOMPARE(app.setup()->problem(), "The players need different names.");
        QCOMPARE(app.navigator()->current(), "Setup");
    }
};

QTEST_MAIN(TriviaPlayTest)
#include "TriviaPlayTest.moc"
