#include "App.h"

#include "KeyMap.h"
#include "catalogue/Catalogue.h"

#include <QCoreApplication>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QRandomGenerator>

namespace gameverse {

App::App(QObject *parent) : QObject(parent)
{
    connect(&m_library, &LibraryModel::chosen, this, &App::openSetup);
    connect(&m_setup, &SetupModel::planned, this, &App::startMatch);
    connect(&m_setup, &SetupModel::opened, this,
            [this](const GameEntry *game) { m_soloSetup.open(*game); });
    m_arcade.keepScoresIn(m_soloScores);
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &App::shutDown);
    // A crash, or a desktop that ends its programs without a word, then costs no more than this.
    connect(&m_autosave, &QTimer::timeout, this, &App::saveProgress);
    m_autosave.start(std::chrono::seconds(3));
    connect(&m_kept, &KeptMatches::replaced, this, &App::startMatch);
    connect(&m_kept, &KeptMatches::resumed, this, &App::resumeMatch);
    connect(&m_match, &MatchModel::left, this, [this] { m_navigator.go(Navigator::Library); });
    connect(&m_match, &MatchModel::replayWanted, this, [this] {
        openReplay({m_match.match(), m_match.plan().seats});
    });
    connect(&m_history, &HistoryModel::replayWanted, this, &App::openReplay);
    connectGameFiles();
    connectTrivia();
    connectSubwords();
    connect(&m_navigator, &Navigator::currentChanged, this, [this] {
        if (m_navigator.current() == Navigator::Menu || m_navigator.current() == Navigator::Library)
            m_kept.reload();
    });
    connect(&m_navigator, &Navigator::closed, this, &App::tidyAfter);
    connect(&m_navigator, &Navigator::opening, this, &App::prepare);
    connect(&m_dataFile, &DataFileModel::opened, this, &App::useStoredData);
    connect(&m_dataFile, &DataFileModel::failed, this, [this] { m_profiles.show({}); });
    connect(&m_profiles, &ProfilesModel::statisticsWanted, this, &App::openStatistics);
    connect(&m_recorder, &MatchRecorder::unlocked, &m_toasts, &ToastQueue::add);
    connect(&m_recorder, &MatchRecorder::saved, this, [this] {
        if (!m_dataFile.isReady())
            m_dataFile.retry();
    });

    connect(&m_settings, &SettingsModel::changed, this,
            [this] { m_announcer.setDiction(m_settings.diction()); });

    connect(m_settings.language, &Setting::changed, this,
            [this] { m_language.use(m_settings.language->choice()->key()); });
    connect(&m_language, &Language::changed, this, &App::retranslate);

    const auto applyVolumes = [this] { m_mixer.setVolumes(m_settings.volumes()); };
    connect(&m_settings, &SettingsModel::changed, this, applyVolumes);
    // The stored settings may say to keep quiet, so nothing sounds until they are known.
    m_mixer.setVolumes({.muted = true});
    connect(&m_dataFile, &DataFileModel::failed, this, applyVolumes);
}

void App::connectGameFiles()
{
    connect(&m_folder, &FolderModel::fileChosen, &m_gameFile, &GameFileModel::open);
    connect(&m_gameFile, &GameFileModel::opened, this,
            [this] { m_navigator.go(Navigator::GameFile); });
    connect(&m_gameFile, &GameFileModel::replayWanted, this, &App::openReplay);
    connect(&m_gameFile, &GameFileModel::playOnWanted, this, &App::playOn);
    connect(&m_replay, &ReplayModel::playOnWanted, this, &App::playOn);
    connect(&m_replay, &ReplayModel::saveWanted, &m_gameSaver, &GameSaveModel::hold);
    connect(&m_match, &MatchModel::saveWanted, this, [this] {
        m_gameSaver.hold({m_match.match(), m_match.plan().seats});
    });
}

void App::connectTrivia()
{
    connect(&m_dataFile, &DataFileModel::changed, this,
            [this] { m_packs.keepBeside(m_dataFile.path()); });
    connect(&m_setup, &SetupModel::opened, this, [this] {
        if (m_setup.hasTeams())
            m_triviaSetup.open(playerName());
    });
    connect(&m_packs, &PacksModel::imported, this, [this] {
        if (m_navigator.current() == Navigator::ImportPack)
            m_navigator.back();
    });
    connect(&m_kept, &KeptMatches::quizResumed, this, [this](const ResumableQuiz &kept) {
        openSetup(findGame(triviaKey));
        m_trivia.takeUp(kept);
        m_navigator.go(Navigator::Trivia);
    });
    connect(&m_trivia, &TriviaModel::left, this, [this] { m_navigator.go(Navigator::Library); });
}

void App::connectSubwords()
{
    connect(&m_kept, &KeptMatches::subwordsResumed, this, [this](const ResumableSubwords &kept) {
        openSetup(kept.plan.game);
        m_subwords.takeUp(kept);
        m_navigator.go(Navigator::Subwords);
    });
    connect(&m_subwords, &SubwordsModel::left, this,
            [this] { m_navigator.go(Navigator::Library); });
}

void App::saveProgress()
{
    m_match.keepClock();
    m_subwords.keepClock();
    m_arcade.saveScore();
}

void App::saveEverything()
{
    saveProgress();
    m_kept.retry();
    m_recorder.saveAll();
    m_preferences.save();
    m_store.finishWork();
}

void App::shutDown()
{
    m_arcade.leave();
    saveEverything();
    m_match.close();
}

// Every other model words its texts afresh when its screen opens.
void App::retranslate()
{
    m_settings.retranslate();
    m_library.retranslate();
    m_profiles.refresh();
    Q_EMIT m_kept.changed();
    if (QQmlEngine *engine = qmlEngine(this))
        engine->retranslate();
}

void App::start(const Options &options)
{
    m_approvedEngines.keepIn(options.approvedEnginesPath);
    m_dataFile.open(options.databasePath);
    m_network.session().keepSeatsBeside(options.databasePath);
    // The next change is the file's opening, or its failure to.
    connect(&m_dataFile, &DataFileModel::changed, &m_network, &NetworkModel::resumeSeat,
            Qt::SingleShotConnection);
    if (!options.silentAudio)
        m_mixer.connectSpeaker();
    if (!options.gameKey.isEmpty())
        m_library.choose(options.gameKey);
}

App &App::of(QQmlEngine &engine)
{
    // Qt 6.4 registers a module's types only once something has imported it.
    QQmlComponent import(&engine);
    import.setData("import QtQml\nimport GameVerse\nQtObject {}", {});
    return *engine.singletonInstance<App *>(qmlTypeId("GameVerse", 1, 0, "App"));
}

QString App::version()
{
    return QStringLiteral(GAMEVERSE_VERSION);
}

QString App::qtVersion()
{
    return QString::fromLatin1(qVersion());
}

void App::useStoredData(const ProfileList &profiles, const StoredSettings &settings)
{
    m_preferences.load(settings);
    m_profiles.show(profiles);
    if (m_navigator.current() == Navigator::Setup && m_setup.isUntouched()
        && (!m_setup.hasTeams() || m_triviaSetup.isUntouched()))
        m_setup.open(m_setup.game(), playerName());
}

QString App::playerName() const
{
    return m_profiles.active() ? m_profiles.activeName() : tr("Player 1");
}

void App::openStatistics(const Profile &profile)
{
    m_statistics.open(profile);
    m_navigator.go(Navigator::Statistics);
}

void App::prepare(Navigator::Screen opening)
{
    if (opening == Navigator::Profiles)
        m_profiles.refresh();
    if (opening == Navigator::OpenFile)
        m_folder.open();
    if (opening == Navigator::Packs)
        m_packs.list();
    if (opening == Navigator::ImportPack)
        m_packs.browser()->open();
    if (opening == Navigator::Network)
        m_network.prepare(playerName());
    if (opening == Navigator::History)
        m_history.open(m_statistics.profile(), m_statistics.gameKeys(), m_statistics.chosenKey());
}

void App::openSetup(const GameEntry *game)
{
    if (game->category == Category::Arcade)
        nameKeysByLayout();
    m_setup.open(*game, playerName());
    m_navigator.go(Navigator::Library);
    m_navigator.go(Navigator::Setup);
}

void App::startMatch(const MatchPlan &plan)
{
    if (plan.game->traits.hasTeams) {
        startQuiz(plan);
        return;
    }
    if (m_kept.askBeforeStarting(plan))
        return;
    if (plan.game->isBoardGame()) {
        m_match.start(plan);
        m_navigator.go(Navigator::Match);
    } else if (plan.game->category == Category::Words) {
        m_subwords.start(plan, QRandomGenerator::global()->generate64());
        m_navigator.go(Navigator::Subwords);
    } else {
        MatchPlan whole = plan;
        m_soloSetup.complete(whole);
        m_arcade.start(whole);
        m_navigator.go(Navigator::Arcade);
    }
}

void App::startQuiz(const MatchPlan &plan)
{
    const std::optional<QuizPlan> quiz = m_triviaSetup.complete(plan);
    if (!quiz || m_kept.askBeforeStarting(plan))
        return;
    m_trivia.start(*quiz, QRandomGenerator::global()->generate64());
    m_navigator.go(Navigator::Trivia);
}

void App::resumeMatch(const Resumable &kept)
{
    openSetup(kept.plan.game);
    m_match.resume(kept);
    m_navigator.go(Navigator::Match);
}

void App::openReplay(const PastMatch &past)
{
    m_replay.open(past);
    m_navigator.go(Navigator::Replay);
}

void App::playOn(const Match &match)
{
    m_setup.openAfter(match, playerName());
    m_navigator.go(Navigator::Library);
    m_navigator.go(Navigator::Setup);
}

void App::tidyAfter(Navigator::Screen closed)
{
    if (closed == Navigator::Match)
        m_match.close();
    if (closed == Navigator::OpenFile || closed == Navigator::GameFile)
        m_gameFile.close();
    if (closed == Navigator::Replay)
        m_replay.close();
    if (closed == Navigator::Arcade)
        m_arcade.leave();
    if (closed == Navigator::Subwords)
        m_subwords.leave();
    if (closed == Navigator::Trivia)
        m_trivia.close();
    if (closed == Navigator::ImportPack)
        m_packs.cancel();
    if (closed == Navigator::Library)
        m_library.reset();
    if (closed == Navigator::History)
        m_statistics.chooseKey(m_history.game()->key());
}

} // namespace gameverse
