// GameVerseArenaGUI: the window.
#include "App.h"
#include "Options.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QTextStream>

using namespace gameverse;

namespace {

/// Reads the command line without a display, so that --help and errors work anywhere.
std::variant<Options, EarlyExit> readCommandLine(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return readOptions(QCoreApplication::arguments());
}

int showWindow(const Options &options)
{
    QGuiApplication::setApplicationDisplayName(QStringLiteral("GameVerse Arena"));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/art/icon.svg")));

    QQmlApplicationEngine engine;
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    App &app = App::of(engine);
    if (!options.gameKey.isEmpty())
        app.library()->choose(options.gameKey);
    engine.load(QUrl(QStringLiteral("qrc:/qt/qml/GameVerse/qml/Main.qml")));
    return engine.rootObjects().isEmpty() ? EXIT_FAILURE : QGuiApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    const auto commandLine = readCommandLine(argc, argv);
    if (const auto *exit = std::get_if<EarlyExit>(&commandLine)) {
        QTextStream(exit->status == 0 ? stdout : stderr) << exit->text;
        return exit->status;
    }

    // Without this, a screen reader that starts after the program never sees it.
    qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    const QGuiApplication application(argc, argv);
    return showWindow(*std::get_if<Options>(&commandLine));
}
