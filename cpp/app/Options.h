// The window's command line.
#pragma once

#include "services/text/CommandLine.h"

#include <variant>

namespace gameverse {

struct Options {
    QString gameKey;  ///< Empty to start on the main menu.
    QString filePath; ///< Of a file to open, if there is one.
    QString databasePath;
    QString approvedEnginesPath; ///< Empty to remember none.
    bool silentAudio = false;
    QString smokeTestFolder; ///< Empty for ordinary play.
};

/// Refuses a file to open that is not there.
std::optional<EarlyExit> checkFile(const Options &options);
/// Refuses a smoke test that could touch real data, and otherwise makes its folder.
std::optional<EarlyExit> prepareSmokeTest(const Options &options);

/// The arguments begin with the program's name.
std::variant<Options, EarlyExit> readOptions(const QStringList &arguments);

} // namespace gameverse
