#include "app/Options.h"

#include "app/App.h"
#include "catalogue/Catalogue.h"
#include "services/external/ApprovedEngines.h"
#include "services/storage/DataPlace.h"
#include "services/text/Translation.h"

#include <QDir>
#include <QUrl>

namespace gameverse {
namespace {

QString gameKeys()
{
    QStringList keys;
    for (const GameEntry &game : catalogue())
        keys.append(toQString(game.key));
    return keys.join(QStringLiteral(", "));
}

/// Follows links as far as the path exists.
std::filesystem::path resolved(const QString &path)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
}

/// A desktop may give a URL. Otherwise the shell has done all the expanding that is wanted.
QString pathOfArgument(const QString &argument)
{
    return argument.startsWith("file:/") ? QUrl(argument).toLocalFile()
                                         : QFileInfo(argument).absoluteFilePath();
}

} // namespace

std::optional<EarlyExit> checkFile(const Options &options)
{
    const QFileInfo file(options.filePath);
    if (options.filePath.isEmpty() || file.isFile())
        return std::nullopt;
    const QString cause = file.exists() ? QStringLiteral("'%1' is not an ordinary file.")
                                        : QStringLiteral("There is no file '%1'.");
    return EarlyExit::refusal(cause.arg(QDir::toNativeSeparators(options.filePath)));
}

std::optional<EarlyExit> prepareSmokeTest(const Options &options)
{
    const QFileInfo database(options.databasePath);
    if (resolved(options.databasePath) == resolved(DataPlace::defaultPath()))
        return EarlyExit::refusal(options.databasePath + " is the player's own data file.");
    if (database.exists() || database.isSymLink())
        return EarlyExit::refusal(options.databasePath
                                  + " exists, and the smoke test needs a new file.");
    if (!QDir().mkpath(options.smokeTestFolder))
        return EarlyExit::refusal(
            QStringLiteral("The folder %1 cannot be made.").arg(options.smokeTestFolder));
    return std::nullopt;
}

std::variant<Options, EarlyExit> readOptions(const QStringList &arguments)
{
    const QCommandLineOption game("game", "Open on the setup of that game.", "KEY");
    const QCommandLineOption database("database", "Keep profiles and history in that file.",
                                      "FILE");
    const QCommandLineOption silent("silent-audio", "Leave the sound device alone.");
    const QCommandLineOption smoke("smoke-test",
                                   "Try every screen and game, and write pictures and a log into "
                                   "that folder. Needs --database with a new file.",
                                   "DIR");
    QCommandLineParser parser;
    const ProgramFacts program{
        "GameVerseArenaGUI",
        App::version(),
        "GameVerse Arena: board, word and arcade games for keyboard, mouse and screen reader.",
        {game, database, silent, smoke},
        "A PGN, PDN or SGF file to open, or a CSV question pack to import."};
    if (const auto exit = parseCommandLine(parser, program, arguments))
        return *exit;

    if (parser.isSet(database) && parser.value(database).isEmpty())
        return EarlyExit::wrongUsage(QStringLiteral("'--database' needs a file name."));

    if (parser.isSet(smoke) && (parser.value(smoke).isEmpty() || parser.isSet(game)))
        return EarlyExit::wrongUsage(
            QStringLiteral("'--smoke-test' needs a folder, and no '--game'."));
    if (parser.isSet(smoke) && !parser.isSet(database))
        return EarlyExit::wrongUsage(
            QStringLiteral("'--smoke-test' needs '--database' with a new file."));

    const QStringList files = parser.positionalArguments();
    if (!files.isEmpty() && (parser.isSet(game) || parser.isSet(smoke)))
        return EarlyExit::wrongUsage(
            QStringLiteral("A file goes with neither '--game' nor '--smoke-test'."));

    Options options{
        .gameKey = parser.value(game),
        .filePath = files.isEmpty() ? QString() : pathOfArgument(files.first()),
        .databasePath = parser.isSet(database)
            ? QFileInfo(parser.value(database)).absoluteFilePath()
            : DataPlace::defaultPath(),
        .approvedEnginesPath = ApprovedEngines::defaultPath(),
        .silentAudio = parser.isSet(silent),
        .smokeTestFolder = parser.value(smoke),
    };
    if (parser.isSet(game) && findGame(options.gameKey.toStdString()) == nullptr)
        return EarlyExit::refusal(QStringLiteral("There is no game '%1'. The games are: %2.")
                                      .arg(options.gameKey, gameKeys()));
    return options;
}

} // namespace gameverse
