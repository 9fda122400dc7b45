// What the window's and the server's command lines share: --help, --version and their errors.
#pragma once

#include <QCommandLineParser>

#include <optional>

namespace gameverse {

/// The program is not to start: print the text, and exit with the status.
struct EarlyExit {
    int status = 0;
    QString text;

    static EarlyExit refusal(const QString &cause);
    static EarlyExit wrongUsage(const QString &cause);

    /// Prints the text where it belongs, and returns the status.
    int report() const;
};

struct ProgramFacts {
    QString name;
    QString version;
    QString description;
    QList<QCommandLineOption> options;
    QString file; ///< What its one optional argument is, if it takes one.
};

/// None when the program is to go on with what the parser then holds.
std::optional<EarlyExit> parseCommandLine(QCommandLineParser &parser, const ProgramFacts &program,
                                          const QStringList &arguments);

} // namespace gameverse
