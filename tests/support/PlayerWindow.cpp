#include "support/PlayerWindow.h"

#include <QAccessible>
#include <QDirIterator>
#include <QRegularExpression>
#include <QVersionNumber>

namespace gameverse::testing {
namespace {

/// Newer Qt keeps one type for each QML file in the whole process, so a second engine that loads
/// the file spoils it for the first. Each then needs files of its own.
QString importPathIn(const QTemporaryDir &folder)
{
    if (QVersionNumber::fromString(qVersion()) < QVersionNumber(6, 9))
        return "qrc:/qt/qml";
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    const QDir resources(":/qt/qml");
    for (QDirIterator files(":/qt/qml/GameVerse", QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo copy(folder.filePath(resources.relativeFilePath(files.next())));
        QString text = QString::fromUtf8(bytesOf(files.filePath()));
        if (copy.fileName() == "qmldir")
            text.remove(QRegularExpression("\nprefer .*"));
        QDir().mkpath(copy.path());
        writeBytes(copy.filePath(), text.toUtf8());
    }
    return folder.path();
}

} // namespace

PlayerWindow::PlayerWindow(const QString &path, QString name, const SkippingClock &clock)
    : m_path(path)
    , m_name(std::move(name))
{
    m_engine.addImportPath(importPathIn(m_imports));
    m_app.emplace(App::of(m_engine));
    clock.drive(network().connection().hostOptions());
    app().program().start({.databasePath = path, .silentAudio = true});
    QObject::connect(app().voice(), &VoiceModel::announced, &m_connections,
                     [this](const QString &text) { spoken << text; });
    m_engine.load(QUrl("qrc:/qt/qml/GameVerse/qml/Main.qml"));
    m_window = qobject_cast<QQuickWindow *>(m_engine.rootObjects().first());
    m_robot.emplace(*m_window);

    waitUntil("the window",
              [this] { return m_window->isExposed() && app().dataFile()->isReady(); });
    waitUntil("what follows the first frame", [this] {
        return std::ranges::any_of(
            m_window->findChildren<QQuickItem *>(),
            [](const QQuickItem *item) { return item->inherits("QQuickDropArea"); });
    });
    QObject::connect(&m_watching, &QTimer::timeout, [this] { noteDialog(); });
    m_watching.start(5);
}

Robot &PlayerWindow::keys()
{
    m_robot->takeFocus();
    return *m_robot;
}

void PlayerWindow::settle()
{
    Robot::pause({});
    while (app().toasts()->isShowing())
        app().toasts()->dismiss();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_window->grabWindow();
}

void PlayerWindow::activate(const QString &button)
{
    keys().tabTo(button);
    keys().press(Qt::Key_Return);
}

void PlayerWindow::await(const QString &screen) const
{
    waitUntil(qPrintable(screen), [&] { return app().navigator()->current() == screen; });
}

void PlayerWindow::awaitSpoken(const QString &part)
{
    waitUntil(qPrintable(part), [&] { return !spoken.filter(part).isEmpty(); });
}

void PlayerWindow::awaitDialog(const QString &title)
{
    waitUntil(qPrintable(title), [&] {
        return !m_lastDialog.isNull() && m_lastDialog->isVisible() && dialogs.last() == title;
    });
}

void PlayerWindow::noteDialog()
{
    // Popups are in the window's overlay. The one without a name is an achievement's toast.
    for (const QQuickItem *layer : m_window->contentItem()->childItems()) {
        for (QQuickItem *item : layer->childItems()) {
            const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(item);
            if (face == nullptr || face->role() != QAccessible::Dialog
                || face->text(QAccessible::Name).isEmpty() || item->property("noted").toBool())
                continue;
            item->setProperty("noted", true);
            m_lastDialog = item;
            dialogs << face->text(QAccessible::Name);
        }
    }
}

void PlayerWindow::openNetworkPlay()
{
    if (app().navigator()->current() == "Menu")
        activate("Network Play");
    keys().tabTo("Your name");
    keys().press(Qt::Key_Return);
    keys().type(m_name);
}

QString PlayerWindow::host(const QString &game, const QString &clock, const QString &address,
                           const QString &listing)
{
    openNetworkPlay();
    activate("Host a Game");
    NewGameModel &setup = *network().newGame();
    setup.game()->chooseKey(game);
    setup.clock()->chooseKey(clock);
    setup.address()->chooseKey(address);
    setup.listing()->chooseKey(listing);
    activate("Create Game");
    await("Waiting");
    return network().invitation();
}

void PlayerWindow::follow(const QString &invitation, const QString &button)
{
    openNetworkPlay();
    keys().tabTo("Invitation");
    keys().type(invitation);
    activate(button);
}

void PlayerWindow::move(const QString &move)
{
    waitUntil("its turn",
              [this] { return network().match() != nullptr && match().input()->isOpen(); });
    const std::size_t before = match().match().steps().size();
    keys().type('/' + move);
    keys().press(Qt::Key_Return);
    waitUntil(qPrintable(move), [&] { return match().match().steps().size() > before; });
}

void PlayerWindow::concede()
{
    await("NetworkMatch");
    keys().press(Qt::Key_Escape);
    awaitDialog("Resign this match?");
    activate("Resign");
}

QStringList PlayerWindow::history()
{
    waitUntil("the history", [this] { return app().recorder()->status() != "Saving…"; });
    Database file(m_path, Database::Access::ReadOnly);
    return rowsOf(file,
                  "SELECT result, ending, opponent_name, (SELECT group_concat(value, ' ') "
                  "FROM json_each(record, '$.rounds[0]')) FROM matches ORDER BY id");
}

} // namespace gameverse::testing
