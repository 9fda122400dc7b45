// GameVerseArenaGUI: the window.
#include "app/App.h"
#include "app/Options.h"
#include "app/smoke/SmokeTest.h"
#include "services/system/ExitHook.h"
#include "services/system/ParentConsole.h"
#include "services/system/StopSignals.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QSessionManager>
#include <QStyleHints>

#include <span>
#include <thread>

using namespace gameverse;

namespace {

QStringList argumentsOf(int argc, char **argv)
{
    QStringList arguments;
    for (const char *argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments.append(QString::fromLocal8Bit(argument));
    return arguments;
}

/// Without a graphics card, Qt's own painter is far quicker and smaller than emulated OpenGL.
void chooseRenderer()
{
#ifdef Q_OS_LINUX
    const bool isChosen = qEnvironmentVariableIsSet("QT_QUICK_BACKEND")
        || qEnvironmentVariableIsSet("QSG_RHI_BACKEND");
    const bool hasCard =
        QFile::exists("/dev/dri") || QFile::exists("/dev/nvidiactl") || QFile::exists("/dev/dxg");
    if (!isChosen && !hasCard)
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
#endif
}

/// Before 6.5, Qt cannot tell.
void followSystemTheme([[maybe_unused]] Settings &settings)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [&settings](Qt::ColorScheme scheme) {
        settings.setSystemPrefersLight(scheme == Qt::ColorScheme::Light);
    };
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &settings,
                     follow);
    follow(QGuiApplication::styleHints()->colorScheme());
#endif
}

int showWindow(const Options &options)
{
    QGuiApplication::setApplicationDisplayName(QStringLiteral("GameVerse Arena"));
    QGuiApplication::setDesktopFileName(QStringLiteral(GAMEVERSE_APPLICATION_ID));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/art/icon.svg")));

    chooseRenderer();
    for (const QFileInfo &font : QDir(QStringLiteral(":/fonts")).entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    // Listing the system's fonts takes as long as reading the QML, and can go on beside it.
    const std::jthread fontListing([] { QFontDatabase::families(); });

    QQmlApplicationEngine engine;
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    App &app = App::of(engine);
    followSystemTheme(app.context().settings);
    app.start(options);
    engine.load(QUrl(QStringLiteral("qrc:/qt/qml/GameVerse/qml/Main.qml")));
    auto *window = qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
    if (window == nullptr)
        return EXIT_FAILURE;
    if (!options.smokeTestFolder.isEmpty())
        return SmokeTest(app, engine, *window, options.smokeTestFolder).run();

    app.context().gamepads.start();
    // A logout comes as a word from the session's manager, a signal, or the end of the display.
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &app.shell(),
                     &Shell::saveEverything);
    quitOnStopSignals();
    const ExitHook displayLost([&app] { app.shell().shutDown(); });
    return QGuiApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    // This comes before the application, so that --help and errors need no display.
    const auto commandLine = readOptions(argumentsOf(argc, argv));
    if (const auto *exit = std::get_if<EarlyExit>(&commandLine)) {
        attachToParentConsole();
        return exit->report();
    }
    const auto &options = std::get<Options>(commandLine);
    if (const auto exit = checkFile(options)) {
        attachToParentConsole();
        return exit->report();
    }
    if (!options.smokeTestFolder.isEmpty()) {
        attachToParentConsole();
        if (const auto exit = prepareSmokeTest(options))
            return exit->report();
#ifdef Q_OS_LINUX
        // The robot needs no input method, and Qt 6.4's crashes on a Wayland display with no seat.
        qputenv("QT_IM_MODULE", "compose");
#endif
    }

    // Without this, a screen reader that starts after the program never sees it.
    qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    const QGuiApplication application(argc, argv);
    // On Windows, only the application has the arguments as Unicode.
    return showWindow(std::get<Options>(readOptions(QCoreApplication::arguments())));
}
