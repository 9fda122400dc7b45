#include "app/App.h"

#include "catalogue/Catalogue.h"
#include "features/arcade/ping_pong/PingPongFactory.h"
#include "features/arcade/solo/SoloFactory.h"
#include "features/library/LibraryModel.h"
#include "features/match/BoardFactory.h"
#include "features/menu/AboutModel.h"
#include "features/menu/MenuModel.h"
#include "features/online/OnlinePlay.h"
#include "features/profiles/ProfilesModel.h"
#include "features/records/HistoryModel.h"
#include "features/records/StatisticsModel.h"
#include "features/settings/SettingsModel.h"
#include "features/study/OpenFileModel.h"
#include "features/study/ProblemModel.h"
#include "features/study/ReplayModel.h"
#include "features/study/StudyModel.h"
#include "features/subwords/SubwordsFactory.h"
#include "features/tournament/TournamentsModel.h"
#include "features/trivia/PacksModel.h"
#include "features/trivia/TriviaFactory.h"
#include "features/trivia/TriviaSetup.h"
#include "shell/board/ArtProvider.h"
#include "shell/models/GameNames.h"

#include <QQmlComponent>
#include <QQmlEngine>

namespace gameverse {

App::App(QQmlEngine *engine) : m_network(std::make_unique<OnlinePlay>(context()))
{
    auto boards = std::make_unique<BoardFactory>();
    m_boards = boards.get();
    Launcher &launcher = context().launcher;
    launcher.add(GameKind::Board, std::move(boards));
    launcher.add(GameKind::Subwords, std::make_unique<SubwordsFactory>());
    launcher.add(GameKind::Trivia, std::make_unique<TriviaFactory>(context()));
    launcher.add(GameKind::PingPong, std::make_unique<PingPongFactory>());
    launcher.add(GameKind::Solo, std::make_unique<SoloFactory>());
    navigator()->push<MenuModel>();

    if (engine != nullptr) {
        engine->addImageProvider(QStringLiteral("art"), new ArtProvider);
        connect(&m_shell.language(), &Language::changed, engine, &QQmlEngine::retranslate);
    }
}

// The screens go first, as they use all the rest.
App::~App()
{
    navigator()->clear();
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

void App::start(const Options &options)
{
    m_boards->approvedEngines().keepIn(options.approvedEnginesPath);
    context().dataFile.open(options.databasePath);
    m_network->connection().keepSeatsBeside(options.databasePath);
    // The next change is the file's opening, or its failure to.
    connect(&context().dataFile, &DataFileModel::changed, m_network.get(), &OnlinePlay::resumeSeat,
            Qt::SingleShotConnection);
    if (!options.silentAudio) {
        context().mixer.connectSpeaker();
        shell().voice().builtIn()->allowSound();
    }
    openSetup(options.gameKey);
    if (!options.filePath.isEmpty())
        m_inbox.openFile(options.filePath);
}

template <class Model, class... Arguments>
Model &App::reach(const Arguments &...arguments)
{
    if (auto *found = navigator()->find<Model>())
        return *found;
    return navigator()->pushOver(navigator()->bottom(),
                                 std::make_unique<Model>(context(), arguments...));
}

void App::openMenu()
{
    navigator()->returnTo(navigator()->bottom());
}

void App::openLibrary()
{
    navigator()->returnTo(reach<LibraryModel>());
}

void App::openSetup(const QString &gameKey)
{
    if (const GameEntry *game = findGame(gameKey.toStdString()))
        navigator()->pushOver(reach<LibraryModel>(),
                              context().launcher.factoryOf(*game).makeSetup(context(), *game));
}

void App::openSetupAfter(const Match &match)
{
    navigator()->pushOver(reach<LibraryModel>(), m_boards->makeSetupAfter(context(), match));
}

void App::openStudy()
{
    navigator()->returnTo(reach<StudyModel>());
}

void App::openDailyPuzzle()
{
    openStudy();
    navigator()->find<StudyModel>()->solveDaily();
}

void App::openTournaments()
{
    navigator()->returnTo(reach<TournamentsModel>());
}

void App::openTournament(const StoredTournament &tournament)
{
    reach<TournamentsModel>().enter(tournament);
}

void App::openProfiles()
{
    navigator()->returnTo(reach<ProfilesModel>());
}

void App::openSettings()
{
    navigator()->returnTo(reach<SettingsModel>());
}

void App::openNetworkPlay()
{
    m_network->open();
}

void App::openAbout()
{
    navigator()->returnTo(reach<AboutModel>(version()));
}

void App::openPackImport(const QString &path)
{
    openSetup("trivia");
    navigator()->find<TriviaSetup>()->openPacks();
    navigator()->find<PacksModel>()->openImport();
    navigator()->find<FileChooser>()->go(path);
}

void App::openGameFile()
{
    navigator()->push<OpenFileModel>();
}

void App::openLesson(const QString &gameKey)
{
    const GameEntry *game = findGame(gameKey.toStdString());
    if (ProblemSeries::Owned lesson = game != nullptr ? ProblemSeries::ofLesson(*game) : nullptr)
        navigator()->push<ProblemModel>(std::move(lesson));
}

void App::openReplay(const PastMatch &past)
{
    navigator()->push<ReplayModel>(past);
}

void App::openReview(const PastMatch &past)
{
    navigator()->push<ReplayModel>(past).review();
}

QString App::approvedEngine(const GameEntry &game) const
{
    return m_boards->approvedEngine(context(), game);
}

void App::openStatistics(const Profile &profile)
{
    navigator()->push<StatisticsModel>(profile);
}

void App::openHistory(const Profile &profile)
{
    navigator()->push<HistoryModel>(profile, QStringList{QString()} + GameNames::keysFor({}),
                                    QString());
}

} // namespace gameverse
