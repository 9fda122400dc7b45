// The real window, on the library or in a game, which prints what its keys have done so far.
#include "services/storage/DataPlace.h"
#include "support/AppParts.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickItem>

#include <iostream>

using namespace gameverse;

namespace {

QString stateOf(const testing::AppParts &app, const QQuickWindow &window)
{
    QStringList parts{app.navigator()->current()};
    if (auto *game = app.navigator()->find<BoardSession>())
        parts << QString::number(game->match().steps().size())
              << QChar(u'a' + game->input()->cursorColumn());
    if (const QQuickItem *focused = window.activeFocusItem(); focused->inherits("QQuickTextInput"))
        parts << '[' + focused->property("text").toString() + ']';
    return parts.join(' ').simplified();
}

} // namespace

// Its arguments are a game's key and the moves so far, or nothing.
int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.addImportPath("qrc:/qt/qml");
    const testing::AppParts app(App::of(engine));
    app.program().start({.databasePath = DataPlace::inMemory, .silentAudio = true});
    engine.load(QUrl("qrc:/qt/qml/GameVerse/qml/Main.qml"));
    const auto &window = *qobject_cast<QQuickWindow *>(engine.rootObjects().first());

    QTimer reporting;
    QObject::connect(&reporting, &QTimer::timeout, [&, last = QString()]() mutable {
        if (!window.isActive() || !app.dataFile()->isReady())
            return;
        if (const QStringList arguments = QCoreApplication::arguments().mid(1); last.isEmpty()) {
            arguments.isEmpty() ? app.program().openLibrary() : app.begin(arguments.first());
            for (const QString &move : arguments.mid(1))
                app.match()->play(move);
        }
        if (const QString state = stateOf(app, window); std::exchange(last, state) != state)
            std::cout << state.toStdString() << std::endl;
    });
    reporting.start(20);
    return QGuiApplication::exec();
}
