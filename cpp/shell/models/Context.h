// What the screens share. `Shell` owns all of it.
#pragma once

namespace gameverse {

class Announcer;
class Clock;
class DataFileModel;
class Gamepads;
class HouseholdRatings;
class KeptMatches;
class Launcher;
class MatchRecorder;
class Mixer;
class Navigator;
class OwnGames;
class Preferences;
class Profiles;
class Random;
class Routes;
class Settings;
class SoloScores;
class Store;
class StoredKeymap;

struct Context {
    Clock &clock;
    Random &seeds;
    Announcer &announcer;
    Mixer &mixer;
    Gamepads &gamepads;
    Store &store;
    Preferences &preferences;
    Settings &settings;
    StoredKeymap &storedKeymap;
    DataFileModel &dataFile;
    Profiles &profiles;
    MatchRecorder &recorder;
    SoloScores &scores;
    HouseholdRatings &ratings;
    KeptMatches &kept;
    OwnGames &ownGames;
    Navigator &navigator;
    Launcher &launcher;
    Routes &routes;
};

} // namespace gameverse
