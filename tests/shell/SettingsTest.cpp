// The settings' defaults, storage and effect on sound, and which cue goes with what.
#include "support/AppSupport.h"

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QList<int> valuesOf(const AppParts &app)
{
    const Volumes volumes = app.settings()->volumes();
    return {volumes.master,
            volumes.userInterface,
            volumes.gameplay,
            volumes.achievement,
            app.settings()->muted->value(),
            app.settings()->reducedMotion->value()};
}

struct Listener {
    explicit Listener(const AppParts &app)
    {
        QObject::connect(&app.mixer(), &Mixer::played, &lifetime, [this](Cue cue, double volume) {
            cues.append(cue);
            volumes.append(volume);
        });
    }

    QObject lifetime;
    QList<Cue> cues;
    QList<double> volumes;
};

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThemeIsTheSystemsUntilOneIsChosen()
    {
        const RunningApp app(DataPlace::inMemory);
        Settings &settings = *app.settings();
        QCOMPARE(settings.themeKey(), "dark");
        settings.setSystemPrefersLight(true);
        QCOMPARE(settings.themeKey(), "light");
        settings.theme->choice()->chooseKey("dark");
        QCOMPARE(settings.themeKey(), "dark");
    }

    void capturesCrowningsAndScoresHaveSoundsOfTheirOwn()
    {
        const std::vector<std::tuple<QString, QString, Cue>> cases{
            {"chess", "e4 d5", Cue::SecondMove},
            {"chess", "e4 d5 exd5", Cue::Capture},
            {"chess", "e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nc6 bxa8=Q", Cue::Crown},
            {"draughts", "11-15 22-18 15x22", Cue::Capture},
            {"go", "a2 a1 b1", Cue::Capture},
            {"sus", "a1 a2 a3", Cue::Score}};
        for (const auto &[game, moves, cue] : cases) {
            const RunningApp app(DataPlace::inMemory);
            app.begin(game);
            const Listener heard(app);
            app.play(moves);
            QCOMPARE(heard.cues.last(), cue);
        }
    }

    void changesOutliveTheProgramUntilTheyAreReset()
    {
        const ScratchFile file;
        const QList<int> defaults{80, 70, 80, 85, 0, 0};
        {
            const RunningApp app(file.path());
            QCOMPARE(valuesOf(app), defaults);
            app.begin("classic_tic_tac_toe", "best_of_5");
            for (int volume = 0; volume <= 120; ++volume)
                app.settings()->uiVolume->setValue(volume);
            app.settings()->muted->setOn(true);
        }
        {
            const RunningApp app(file.path());
            QCOMPARE(valuesOf(app), (QList{80, 100, 80, 85, 1, 0}));
            app.openSetup("classic_tic_tac_toe");
            QCOMPARE(app.setup()->format()->key(), "best_of_5");
            app.settings()->resetToDefaults();
        }
        const RunningApp app(file.path());
        QCOMPARE(valuesOf(app), defaults);
    }

    void aMalformedValueFallsBackAndIsReported_data()
    {
        QTest::addColumn<QString>("stored");
        for (const char *stored :
             {"loud", "", "101", "-5", "+5", " 5", "5\n", "5.0", "٥", "99999999999"})
            QTest::newRow(stored) << stored;
    }
    void aMalformedValueFallsBackAndIsReported()
    {
        QFETCH(const QString, stored);
        const ScratchFile file(4);
        SettingsRepository(*DataFile::open(file.path())).put({{"audio.ui_volume", stored}}, 1);
        const RunningApp app(file.path());
        QCOMPARE(valuesOf(app), (QList{35, 70, 80, 85, 0, 1}));
        QCOMPARE(app.settings()->problem(),
                 "The stored UI Volume is not valid, so its default applies.");
        app.settings()->uiVolume->setValue(70);
        QCOMPARE(app.settings()->problem(), "");
    }

    void aChangeThatCannotBeSavedAppliesAndIsSavedLater()
    {
        const ScratchFile file;
        const RunningApp app(file.path());
        app.onStore([](Database &database) { database.run("PRAGMA query_only = ON"); });
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("read-only"));
        app.settings()->masterVolume->setValue(10);
        app.settle();
        QCOMPARE(app.settings()->masterVolume->value(), 10);
        QVERIFY(app.settings()->problem().contains("read-only"));

        app.settings()->muted->setOn(true);
        app.settle();
        QCOMPARE(app.settings()->problem(), "");
        QCOMPARE(SettingsRepository(*DataFile::open(file.path())).all().size(), 2);
    }

    void loudnessIsTheMasterTimesTheCategory()
    {
        const RunningApp app(DataPlace::inMemory);
        const Listener heard(app);
        app.settings()->masterVolume->setValue(50);
        for (const bool muted : {true, false}) {
            app.settings()->muted->setOn(muted);
            for (const Cue cue : {Cue::Confirm, Cue::Win, Cue::Unlock})
                app.mixer().play(cue);
        }
        QCOMPARE(heard.volumes, (QList{0.35, 0.4, 0.425}));
    }

    void movesPointsRefusalsAndResultsEachHaveTheirCue()
    {
        const RunningApp app(DataPlace::inMemory);
        const Listener heard(app);
        app.begin("sus");
        app.play("a3 b3 c3");
        app.match()->play("a3");
        app.play("a1 b1 c1 a2 c2 b2");
        using enum Cue;
        QCOMPARE(heard.cues,
                 (QList{FirstMove, SecondMove, Score, Error, SecondMove, FirstMove, SecondMove,
                        FirstMove, SecondMove, FirstMove, Win}));
    }

    void eachToastHasItsTurnAndOneChime()
    {
        const RunningApp app(DataPlace::inMemory);
        app.winAMatch();
        const Listener heard(app);
        QTRY_COMPARE(app.toasts()->name(), "First Victory");
        QTRY_COMPARE_WITH_TIMEOUT(app.toasts()->name(), "XO Winner", 20'000);
        app.toasts()->dismiss();
        QCOMPARE(app.toasts()->name(), "X Marks the Spot");
        app.toasts()->dismiss();
        QVERIFY(!app.toasts()->isShowing());
        QCOMPARE(heard.cues, QList<Cue>(3, Cue::Unlock));
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "SettingsTest.moc"
