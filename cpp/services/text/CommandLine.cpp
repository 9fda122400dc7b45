#include "services/text/CommandLine.h"

#include <QTextStream>

namespace gameverse {

EarlyExit EarlyExit::refusal(const QString &cause)
{
    return {1, QStringLiteral("error: %1\n").arg(cause)};
}

EarlyExit EarlyExit::wrongUsage(const QString &cause)
{
    return {2, QStringLiteral("error: %1\nTry --help.\n").arg(cause)};
}

int EarlyExit::report() const
{
    QTextStream(status == 0 ? stdout : stderr) << text;
    return status;
}

std::optional<EarlyExit> parseCommandLine(QCommandLineParser &parser, const ProgramFacts &program,
                                          const QStringList &arguments)
{
    const QCommandLineOption help({"h", "help"}, "Print this help.");
    const QCommandLineOption version("version", "Print the version.");
    parser.setApplicationDescription(program.description);
    parser.addOptions(QList{help, version} + program.options);
    const int mostArguments = program.file.isEmpty() ? 0 : 1;
    if (mostArguments > 0)
        parser.addPositionalArgument("FILE", program.file, "[FILE]");

    if (!parser.parse(arguments))
        return EarlyExit::wrongUsage(parser.errorText());
    if (const QStringList extra = parser.positionalArguments().mid(mostArguments); !extra.isEmpty())
        return EarlyExit::wrongUsage(
            QStringLiteral("Unexpected argument '%1'.").arg(extra.first()));
    if (parser.isSet(help))
        return EarlyExit{0, parser.helpText().replace("<executable_name>", program.name)};
    if (parser.isSet(version))
        return EarlyExit{0, QStringLiteral("%1 %2\n").arg(program.name, program.version)};
    return std::nullopt;
}

} // namespace gameverse
