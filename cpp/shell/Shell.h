// Owns and connects all that the features share.
#pragma once

#include "core/Random.h"
#include "services/access/Announcer.h"
#include "services/time/Clock.h"
#include "shell/data/Settings.h"
#include "shell/input/DoubleClickGuard.h"
#include "shell/input/KeyRepeatGuard.h"
#include "shell/input/LatinKeyFilter.h"
#include "shell/input/PadInput.h"
#include "shell/input/StoredKeymap.h"
#include "shell/models/SoundModel.h"
#include "shell/navigation/Navigator.h"
#include "shell/navigation/WindowModel.h"
#include "shell/session/DataWatch.h"
#include "shell/session/HouseholdRatings.h"
#include "shell/session/Launcher.h"
#include "shell/session/OwnGames.h"
#include "shell/session/SoloScores.h"
#include "shell/session/ToastQueue.h"
#include "shell/speech/BuiltInSpeech.h"
#include "shell/speech/VoiceModel.h"

namespace gameverse {

class Shell : public QObject {
    Q_OBJECT

public:
    explicit Shell(Routes &routes);

    const Context &context() const { return m_context; }
    Language &language() { return m_language; }
    VoiceModel &voice() { return m_voice; }
    SoundModel &sounds() { return m_sounds; }
    WindowModel &window() { return m_window; }
    PadInput &pads() { return m_pads; }
    ToastQueue &toasts() { return m_toasts; }
    DataWatch &dataWatch() { return m_dataWatch; }

    /// False when the player has had to be asked something first.
    bool mayQuit();
    /// Returns once all that can be kept is in the data file. Play can go on afterwards.
    void saveEverything();
    /// Ends what is being played, as closing the window does, and saves everything.
    void shutDown();

private:
    const Context m_context;
    Language m_language; // First, so that everything after it is translated.
    KeyRepeatGuard m_keyRepeatGuard;
    LatinKeyFilter m_latinKeys;
    DoubleClickGuard m_doubleClickGuard;
    Clock m_clock;
    Random m_seeds;
    Announcer m_announcer;
    Mixer m_mixer;
    Gamepads m_gamepads;
    SoundModel m_sounds{m_mixer};
    Store m_store; // Before its users, so that it can finish what they save as they go.
    Preferences m_preferences{m_store, m_clock};
    Settings m_settings{m_preferences, m_language};
    BuiltInSpeech m_speech{m_announcer, m_mixer, m_settings, m_preferences};
    VoiceModel m_voice{m_announcer, m_speech};
    StoredKeymap m_storedKeymap{m_preferences};
    DataFileModel m_dataFile{m_store, m_clock};
    Profiles m_profiles{m_store, m_clock};
    MatchRecorder m_recorder{m_store, m_profiles, m_clock};
    SoloScores m_scores{m_store, m_profiles, m_recorder};
    HouseholdRatings m_ratings{m_store, m_profiles, m_recorder};
    KeptMatches m_kept{m_context};
    OwnGames m_ownGames{m_context};
    Launcher m_launcher{m_context};
    Navigator m_navigator{m_context};
    WindowModel m_window{m_context};
    PadInput m_pads{m_context};
    ToastQueue m_toasts{m_announcer, m_mixer};
    DataWatch m_dataWatch{m_context};
};

} // namespace gameverse
