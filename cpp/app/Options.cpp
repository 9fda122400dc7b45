#include "Options.h"

#include "App.h"
#include "DataFile.h"
#include "catalogue/Catalogue.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace gameverse {
namespace {

constexpr int refused = 1;
constexpr int wrongUsage = 2;

EarlyExit failure(int status, const QString &cause)
{
    const QString advice = status == wrongUsage ? QStringLiteral("\nTry --help.") : QString();
    return {status, QStringLiteral("error: %1%2\n").arg(cause, advice)};
}

QString gameKeys()
{
    QStringList keys;
    for (const GameEntry &game : catalogue())
        keys.append(QString::fromStdString(std::string(game.key)));
    return keys.join(QStringLiteral(", "));
}

} // namespace

std::variant<Options, EarlyExit> readOptions(const QStringList &arguments)
{
    const QCommandLineOption help({"h", "help"}, "Print this help.");
    const QCommandLineOption version("version", "Print the version.");
    const QCommandLineOption game("game", "Open on the setup of that game.", "KEY");
    const QCommandLineOption database("database", "Keep profiles and history in that file.",
                                      "FILE");
    const QCommandLineOption silent("silent-audio", "Leave the sound device alone.");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "GameVerse Arena: board, word and arcade games for keyboard, mouse and screen reader.");
    parser.addOptions({help, version, game, database, silent});

    if (!parser.parse(arguments))
        return failure(wrongUsage, parser.errorText());
    if (const QStringList extra = parser.positionalArguments(); !extra.isEmpty())
        return failure(wrongUsage, QStringLiteral("Unexpected argument '%1'.").arg(extra.first()));
    if (parser.isSet(help))
        return EarlyExit{0, parser.helpText().replace("<executable_name>", "GameVerseArenaGUI")};
    if (parser.isSet(version))
        return EarlyExit{0, QStringLiteral("GameVerseArenaGUI %1\n").arg(App::version())};

    if (parser.isSet(database) && parser.value(database).isEmpty())
        return failure(wrongUsage, QStringLiteral("'--database' needs a file name."));

    const Options options{
        .gameKey = parser.value(game),
        .databasePath = parser.isSet(database)
            ? QFileInfo(parser.value(database)).absoluteFilePath()
            : DataFile::defaultPath(),
        .silentAudio = parser.isSet(silent),
    };
    if (parser.isSet(game) && findGame(options.gameKey.toStdString()) == nullptr)
        return failure(refused,
                       QStringLiteral("There is no game '%1'. The games are: %2.")
                           .arg(options.gameKey, gameKeys()));
    return options;
}

} // namespace gameverse
