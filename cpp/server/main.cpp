// GameVerseArenaServer: a referee without a display.
#include "services/net/Protocol.h"
#include "services/referee/Referee.h"
#include "services/storage/RefereeFile.h"
#include "services/system/ManySockets.h"
#include "services/system/StopSignals.h"
#include "services/text/CommandLine.h"

#include <QLoggingCategory>

using namespace gameverse;

namespace {

std::variant<RefereeOptions, EarlyExit> readOptions(const QStringList &arguments)
{
    const QCommandLineOption listen(
        "listen", "Listen on that IP address. The default is 127.0.0.1.", "ADDRESS", "127.0.0.1");
    const QString usualPort = QString::number(protocol::usualPort);
    const QCommandLineOption port(
        "port",
        QString("Listen on that port; 0 picks a free one. The default is %1.").arg(usualPort), "N",
        usualPort);
    const QCommandLineOption database("database", "Keep the games in that file.", "FILE",
                                      RefereeFile::defaultPath());
    const QCommandLineOption verbose("verbose", "Log each game's stages to standard error.");
    QCommandLineParser parser;
    const ProgramFacts program{"GameVerseArenaServer",
                               GAMEVERSE_VERSION,
                               "Referees GameVerse Arena's board games between computers.",
                               {listen, port, database, verbose}};
    if (const auto exit = parseCommandLine(parser, program, arguments))
        return *exit;

    const QString address = parser.value(listen);
    RefereeOptions options{.address = QHostAddress(address == "localhost" ? "127.0.0.1" : address),
                           .databasePath = parser.value(database)};
    if (options.address.isNull())
        return EarlyExit::wrongUsage(
            QString("'--listen' needs an IP address, not '%1'.").arg(address));
    const auto number = wholeNumber<quint16>(parser.value(port).toStdString());
    if (!number)
        return EarlyExit::wrongUsage(
            QString("'--port' needs a number from 0 to 65535, not '%1'.").arg(parser.value(port)));
    options.port = *number;
    if (options.databasePath.isEmpty())
        return EarlyExit::wrongUsage("'--database' needs a file name.");
    if (parser.isSet(verbose))
        QLoggingCategory::setFilterRules("gameverse.referee.info=true");
    return options;
}

} // namespace

int main(int argc, char **argv)
{
    prepareForManySockets();
    const QCoreApplication application(argc, argv);
    qSetMessagePattern("%{message}");
    const auto commandLine = readOptions(QCoreApplication::arguments());
    if (const auto *exit = std::get_if<EarlyExit>(&commandLine))
        return exit->report();
    const auto &options = std::get<RefereeOptions>(commandLine);

    quitOnStopSignals();
    Referee referee(options);
    if (const auto cause = referee.start())
        return EarlyExit::refusal(*cause).report();
    QObject::connect(&referee, &Referee::failed, [](const QString &cause) {
        QCoreApplication::exit(EarlyExit::refusal(cause).report());
    });

    const bool needsBrackets = options.address.protocol() == QAbstractSocket::IPv6Protocol;
    QTextStream(stdout) << QString(needsBrackets ? "listening on [%1]:%2\n"
                                                 : "listening on %1:%2\n")
                               .arg(options.address.toString(), QString::number(referee.port()));
    return QCoreApplication::exec();
}
