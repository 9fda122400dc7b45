// The one place where the window's objects are made and wired together. QML knows it as App.
#pragma once

#include "AchievementsModel.h"
#include "ArcadeHost.h"
#include "DataFileModel.h"
#include "DoubleClickGuard.h"
#include "ExportModel.h"
#include "FolderModel.h"
#include "GameFileModel.h"
#include "GameSaveModel.h"
#include "HistoryModel.h"
#include "KeyRepeatGuard.h"
#include "Language.h"
#include "LibraryModel.h"
#include "MatchModel.h"
#include "Navigator.h"
#include "NetworkModel.h"
#include "Options.h"
#include "SettingsModel.h"
#include "SetupModel.h"
#include "SoloSetup.h"
#include "SoundModel.h"
#include "SubwordsModel.h"
#include "ToastQueue.h"
#include "TriviaModel.h"
#include "TriviaSetup.h"
#include "VoiceModel.h"
#include "WindowModel.h"

#include <QDateTime>

class QQmlEngine;

namespace gameverse {

class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)
    Q_PROPERTY(gameverse::Language *language READ language CONSTANT)
    Q_PROPERTY(gameverse::Navigator *navigator READ navigator CONSTANT)
    Q_PROPERTY(gameverse::VoiceModel *voice READ voice CONSTANT)
    Q_PROPERTY(gameverse::SoundModel *sound READ sound CONSTANT)
    Q_PROPERTY(gameverse::DataFileModel *dataFile READ dataFile CONSTANT)
    Q_PROPERTY(gameverse::SettingsModel *settings READ settings CONSTANT)
    Q_PROPERTY(gameverse::ProfilesModel *profiles READ profiles CONSTANT)
    Q_PROPERTY(gameverse::MatchRecorder *recorder READ recorder CONSTANT)
    Q_PROPERTY(gameverse::KeptMatches *kept READ kept CONSTANT)
    Q_PROPERTY(gameverse::ToastQueue *toasts READ toasts CONSTANT)
    Q_PROPERTY(gameverse::StatisticsModel *statistics READ statistics CONSTANT)
    Q_PROPERTY(gameverse::AchievementsModel *achievements READ achievements CONSTANT)
    Q_PROPERTY(gameverse::HistoryModel *history READ history CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *csv READ csv CONSTANT)
    Q_PROPERTY(gameverse::LibraryModel *library READ library CONSTANT)
    Q_PROPERTY(gameverse::SetupModel *setup READ setup CONSTANT)
    Q_PROPERTY(gameverse::SoloSetup *soloSetup READ soloSetup CONSTANT)
    Q_PROPERTY(gameverse::MatchModel *match READ match CONSTANT)
    Q_PROPERTY(gameverse::ReplayModel *replay READ replay CONSTANT)
    Q_PROPERTY(gameverse::FolderModel *folder READ folder CONSTANT)
    Q_PROPERTY(gameverse::GameFileModel *gameFile READ gameFile CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *gameSaver READ gameSaver CONSTANT)
    Q_PROPERTY(gameverse::ArcadeHost *arcade READ arcade CONSTANT)
    Q_PROPERTY(gameverse::SubwordsModel *subwords READ subwords CONSTANT)
    Q_PROPERTY(gameverse::PacksModel *packs READ packs CONSTANT)
    Q_PROPERTY(gameverse::TriviaSetup *triviaSetup READ triviaSetup CONSTANT)
    Q_PROPERTY(gameverse::TriviaModel *trivia READ trivia CONSTANT)
    Q_PROPERTY(gameverse::NetworkModel *network READ network CONSTANT)
    Q_PROPERTY(gameverse::WindowModel *window READ window CONSTANT)

public:
    explicit App(QObject *parent = nullptr);

    /// The instance that the engine's QML sees.
    static App &of(QQmlEngine &engine);

    /// Until this is called, neither the player's data nor the sound device is touched.
    void start(const Options &options);
    /// Returns once all that can be kept is in the data file. Play can go on afterwards.
    void saveEverything();
    /// Ends what is being played, as closing the window does, and saves everything.
    void shutDown();

    Mixer &mixer() { return m_mixer; }
    Store &store() { return m_store; }
    static QString version();
    static QString qtVersion();
    Language *language() { return &m_language; }
    Navigator *navigator() { return &m_navigator; }
    VoiceModel *voice() { return &m_voice; }
    SoundModel *sound() { return &m_sound; }
    DataFileModel *dataFile() { return &m_dataFile; }
    SettingsModel *settings() { return &m_settings; }
    ProfilesModel *profiles() { return &m_profiles; }
    MatchRecorder *recorder() { return &m_recorder; }
    KeptMatches *kept() { return &m_kept; }
    ToastQueue *toasts() { return &m_toasts; }
    StatisticsModel *statistics() { return &m_statistics; }
    AchievementsModel *achievements() { return &m_achievements; }
    HistoryModel *history() { return &m_history; }
    ExportModel *csv() { return &m_csv; }
    LibraryModel *library() { return &m_library; }
    SetupModel *setup() { return &m_setup; }
    SoloSetup *soloSetup() { return &m_soloSetup; }
    MatchModel *match() { return &m_match; }
    ReplayModel *replay() { return &m_replay; }
    FolderModel *folder() { return &m_folder; }
    GameFileModel *gameFile() { return &m_gameFile; }
    GameSaveModel *gameSaver() { return &m_gameSaver; }
    ArcadeHost *arcade() { return &m_arcade; }
    SubwordsModel *subwords() { return &m_subwords; }
    PacksModel *packs() { return &m_packs; }
    TriviaSetup *triviaSetup() { return &m_triviaSetup; }
    TriviaModel *trivia() { return &m_trivia; }
    NetworkModel *network() { return &m_network; }
    WindowModel *window() { return &m_window; }

private:
    void connectGameFiles();
    void connectTrivia();
    void connectSubwords();
    void saveProgress();
    void retranslate();
    void useStoredData(const ProfileList &profiles, const StoredSettings &settings);
    QString playerName() const;
    void openStatistics(const Profile &profile);
    void prepare(Navigator::Screen opening);
    void openSetup(const GameEntry *game);
    void startMatch(const MatchPlan &plan);
    void startQuiz(const MatchPlan &plan);
    void resumeMatch(const Resumable &kept);
    void openReplay(const PastMatch &past);
    void playOn(const Match &match);
    void tidyAfter(Navigator::Screen closed);

    Language m_language{this}; // First, so that everything after it is translated.
    KeyRepeatGuard m_keyRepeatGuard;
    DoubleClickGuard m_doubleClickGuard;
    ApprovedEngines m_approvedEngines;
    Announcer m_announcer;
    Mixer m_mixer;
    Store m_store; // Before its users, so that it can finish what they save as they go.
    Preferences m_preferences{m_store};
    WindowModel m_window{m_preferences, this};
    Navigator m_navigator{this};
    VoiceModel m_voice{m_announcer, this};
    SoundModel m_sound{m_mixer, this};
    DataFileModel m_dataFile{m_store, this};
    SettingsModel m_settings{m_preferences, this};
    ProfilesModel m_profiles{m_store, this};
    MatchRecorder m_recorder{m_store, m_profiles, QDateTime::currentMSecsSinceEpoch, this};
    SoloScores m_soloScores{m_store, m_profiles, m_recorder, this};
    KeptMatches m_kept{m_store, m_profiles, m_recorder, this};
    ToastQueue m_toasts{m_announcer, m_mixer, this};
    StatisticsModel m_statistics{m_store, this};
    AchievementsModel m_achievements{m_statistics, this};
    HistoryModel m_history{m_store, this};
    ExportModel m_csv{m_store, m_statistics, this};
    LibraryModel m_library{this};
    SetupModel m_setup{m_preferences, m_approvedEngines, this};
    SoloSetup m_soloSetup{m_preferences, m_soloScores, this};
    MatchModel m_match{m_announcer, m_mixer, m_recorder, m_kept, m_approvedEngines, this};
    ReplayModel m_replay{m_announcer, this};
    FolderModel m_folder{m_preferences, this};
    GameFileModel m_gameFile{this};
    GameSaveModel m_gameSaver{this};
    ArcadeHost m_arcade{{m_announcer, m_mixer}, *m_settings.audioGuide, m_recorder, this};
    SubwordsModel m_subwords{m_announcer, m_mixer, m_recorder, m_kept, m_settings, this};
    PacksModel m_packs{m_preferences, this};
    AskedQuestions m_asked{m_store, m_profiles, this};
    TriviaSetup m_triviaSetup{m_preferences, m_packs, this};
    TriviaModel m_trivia{m_announcer, m_mixer, {m_recorder, m_kept, m_soloScores},
                         m_asked,     m_packs, this};
    NetworkModel m_network{
        {m_navigator, m_announcer, m_mixer, m_preferences, m_profiles, m_recorder}, this};
    QTimer m_autosave;
};

} // namespace gameverse
