#include "app/smoke/Robot.h"

#include "services/text/ScriptTranslator.h"

#include <QAccessible>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QEventLoop>
#include <QGuiApplication>
#include <QStyleHints>
#include <QTimer>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

/// The English text, and all that the window's language makes of it on any screen.
QStringList wordingsOf(const QString &english)
{
    static const QByteArrayList contexts = [] {
        QByteArrayList names{"Go", "gameverse::SettingsModel", "gameverse::SetupModel"};
        QDirIterator files(":/qt/qml/GameVerse", {"*.qml"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext())
            names << files.nextFileInfo().baseName().toUtf8();
        return names;
    }();
    QStringList wordings{english};
    for (const QByteArray &context : contexts)
        wordings << withoutDirectionMarks(QCoreApplication::translate(context, english.toUtf8()));
    wordings.removeDuplicates();
    return wordings;
}

QQuickItem *topmostWhere(QQuickItem &item, const std::function<bool(const QQuickItem &)> &isWanted)
{
    if (!item.isVisible())
        return nullptr;
    const QList<QQuickItem *> children = item.childItems();
    for (qsizetype index = children.size() - 1; index >= 0; --index) {
        if (QQuickItem *found = topmostWhere(*children[index], isWanted))
            return found;
    }
    return isWanted(item) ? &item : nullptr;
}

} // namespace

void Robot::waitFor(const QString &what, const std::function<bool()> &condition,
                    std::chrono::seconds patience)
{
    const QDeadlineTimer deadline(patience);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error("waited in vain for " + what.toStdString());
        pause(5ms);
    }
}

void Robot::pause(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void Robot::takeFocus()
{
    waitFor("the window", [&] { return m_window.isExposed(); });
    m_window.requestActivate();
    // A compositor that has no keyboard, as when it is headless, activates no window.
    QFocusEvent arrival(QEvent::FocusIn);
    QCoreApplication::sendEvent(&m_window, &arrival);
    waitFor("the keyboard focus", [&] { return m_window.activeFocusItem() != nullptr; });
}

void Robot::press(Qt::Key key)
{
    hold(key, true);
    hold(key, false);
}

void Robot::hold(Qt::Key key, bool down, const QString &text)
{
    QKeyEvent event(down ? QEvent::KeyPress : QEvent::KeyRelease, key, Qt::NoModifier, text);
    QCoreApplication::sendEvent(&m_window, &event);
    pause(0ms);
}

void Robot::type(const QString &text)
{
    for (const QChar character : text) {
        for (const bool down : {true, false})
            hold(static_cast<Qt::Key>(character.toUpper().unicode()), down, character);
    }
}

void Robot::tabTo(const QString &name)
{
    for (int presses = 0; presses < 60 && !isFocusOn(name); ++presses)
        press(Qt::Key_Tab);
    awaitFocusOn(name);
}

void Robot::awaitFocusOn(const QString &name)
{
    waitFor("the focus on " + name, [&] { return isFocusOn(name); });
}

void Robot::clickText(const QString &text)
{
    clickWhere("text", text);
}

void Robot::clickNamed(const QString &objectName)
{
    clickWhere("objectName", objectName);
}

const QQuickItem *Robot::itemWhere(const char *property, const QString &value) const
{
    const auto hasValue = [property, values = wordingsOf(value)](const QQuickItem &item) {
        return values.contains(withoutDirectionMarks(item.property(property).toString()));
    };
    // In some languages a key's hint, or a move in the list, has the same words as a button.
    const QQuickItem *button = topmostWhere(*m_window.contentItem(), [&](const QQuickItem &item) {
        return item.inherits("QQuickAbstractButton") && hasValue(item);
    });
    return button != nullptr ? button : topmostWhere(*m_window.contentItem(), hasValue);
}

QImage Robot::pictureAt(QSize size)
{
    m_window.resize(size);
    waitFor("the window's new size", [&] { return m_window.contentItem()->size() == size; });
    pause(50ms);
    // On a high-density screen the window has more pixels than that.
    return m_window.grabWindow().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

bool Robot::isFocusOn(const QString &name) const
{
    const QAccessibleInterface *focused = m_window.accessibleRoot()->focusChild();
    const QString own =
        focused != nullptr ? withoutDirectionMarks(focused->text(QAccessible::Name)) : QString();
    return std::ranges::any_of(wordingsOf(name),
                               [&](const QString &wording) { return own.startsWith(wording); });
}

void Robot::clickWhere(const char *property, const QString &value)
{
    waitFor(value + " to show", [&] { return itemWhere(property, value) != nullptr; });
    // Items are in their places only once a frame has been prepared.
    bool prepared = false;
    const QObject lifetime;
    QObject::connect(&m_window, &QQuickWindow::afterAnimating, &lifetime, [&] { prepared = true; });
    m_window.update();
    waitFor("a frame", [&] { return prepared; });

    const QQuickItem *item = itemWhere(property, value);
    if (item == nullptr)
        throw std::runtime_error(value.toStdString() + " vanished before it was clicked");
    clickAt(item->mapToScene(item->boundingRect().center()));
    pause(0ms);
}

void Robot::clickAt(QPointF point, Click click)
{
    // Its clicks come far quicker than a hand's, so it gives them times of its own.
    static quint64 time = 0;
    time += click == Click::Again
        ? 1
        : static_cast<quint64>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    for (const bool down : {true, false}) {
        QMouseEvent event(down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, point,
                          m_window.mapToGlobal(point), Qt::LeftButton,
                          down ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier);
        event.setTimestamp(time);
        QCoreApplication::sendEvent(&m_window, &event);
    }
}

} // namespace gameverse
