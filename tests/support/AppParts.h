// The parts of a program by their names, and short ways through it.
#pragma once

#include "app/App.h"
#include "app/Options.h"
#include "features/arcade/solo/SoloSession.h"
#include "features/arcade/solo/SoloSetup.h"
#include "features/match/BoardSession.h"
#include "features/match/BoardSetup.h"
#include "features/online/OnlinePlay.h"
#include "features/records/HistoryModel.h"
#include "features/records/StatisticsModel.h"
#include "features/study/GameFileModel.h"
#include "features/study/ReplayModel.h"
#include "features/subwords/SubwordsSession.h"
#include "features/trivia/TriviaSession.h"
#include "features/trivia/TriviaSetup.h"
#include "services/access/Announcer.h"

namespace gameverse::testing {

class AppParts {
public:
    explicit AppParts(App &program) : m_program(program) {}

    App &program() const { return m_program; }
    const Context &context() const { return m_program.context(); }
    Navigator *navigator() const { return m_program.navigator(); }
    ToastQueue *toasts() const { return m_program.toasts(); }
    Language *language() const { return &m_program.shell().language(); }
    VoiceModel *voice() const { return &m_program.shell().voice(); }
    DataFileModel *dataFile() const { return &context().dataFile; }
    KeptMatches *kept() const { return &context().kept; }
    MatchRecorder *recorder() const { return &context().recorder; }
    Profiles *profiles() const { return &context().profiles; }
    Settings *settings() const { return &context().settings; }
    Mixer &mixer() const { return context().mixer; }
    Clock &clock() const { return context().clock; }

    /// It throws unless such a screen is on the stack.
    template <class Model>
    Model *screen() const
    {
        if (auto *found = navigator()->find<Model>())
            return found;
        throw std::runtime_error(Model::staticMetaObject.className() + std::string(" is not open"));
    }
    SetupModel *setup() const { return screen<SetupModel>(); }
    BoardSetup *boardSetup() const { return screen<BoardSetup>(); }
    SoloSetup *soloSetup() const { return screen<SoloSetup>(); }
    TriviaSetup *triviaSetup() const { return screen<TriviaSetup>(); }
    BoardSession *match() const { return screen<BoardSession>(); }
    SubwordsSession *subwords() const { return screen<SubwordsSession>(); }
    TriviaSession *trivia() const { return screen<TriviaSession>(); }
    ArcadeSession *arcade() const { return screen<ArcadeSession>(); }
    SoloSession *solo() const { return screen<SoloSession>(); }
    StatisticsModel *statistics() const { return screen<StatisticsModel>(); }
    HistoryModel *history() const { return screen<HistoryModel>(); }
    ReplayModel *replay() const { return screen<ReplayModel>(); }
    GameFileModel *gameFile() const { return screen<GameFileModel>(); }

    void openMenu() const { m_program.openMenu(); }
    void openSetup(const QString &gameKey) const { m_program.openSetup(gameKey); }
    void openStatistics(int row) const { m_program.openStatistics(profiles()->all().at(row)); }
    void goBack() const { navigator()->top().goBack(); }
    void resume(const QString &gameKey) const { context().launcher.resume(gameKey); }

    SeatChoice &seat(int number) const { return *setup()->lineup()->seat(number); }
    /// A solo game has no seats.
    void chooseGuest() const
    {
        if (!setup()->isPlayedAlone())
            seat(1).player()->chooseKey(SeatChoice::guestKey);
    }

    /// Against a guest, by the setup.
    void begin(const QString &gameKey, const QString &format = {}) const
    {
        openSetup(gameKey);
        chooseGuest();
        setup()->format()->chooseKey(format);
        setup()->start();
    }

    /// Over the main menu, with no setup. Player 1 is the active profile.
    Session &launch(MatchPlan plan, Help help = {}) const
    {
        plan.seats[plan.playerOne].profile = ProfileKey();
        return context().launcher.start(navigator()->bottom(), plan, help);
    }

private:
    App &m_program;
};

} // namespace gameverse::testing
