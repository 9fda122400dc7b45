#include "Announcer.h"

#include "ScriptTranslator.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QWindow>

namespace gameverse {
namespace {

constexpr qsizetype longestHistory = 100;

} // namespace

void Announcer::say(const QString &text)
{
    if (text.isEmpty())
        return;
    m_history.prepend(text);
    if (m_history.size() > longestHistory)
        m_history.removeLast();
    Q_EMIT historyChanged();
    sayOnce(text);
}

void Announcer::sayOnce(const QString &text)
{
    if (!text.isEmpty())
        Q_EMIT announced(withoutDirectionMarks(text));
}

void Announcer::repeat()
{
    sayOnce(m_history.value(0, tr("Nothing has been announced yet.")));
}

void Announcer::notifyScreenReader(QObject *carrier, [[maybe_unused]] const QString &text)
{
#ifdef Q_OS_LINUX
    // Every Orca reads out a notification when it appears. Those before 45 ignore Qt's
    // announcements.
    QAccessibleEvent event(carrier, QAccessible::ObjectShow);
#else
    // It comes from the window, as a screen reader may drop one from outside the tree that it sees.
    QWindow *window = QGuiApplication::topLevelWindows().value(0);
    QAccessibleAnnouncementEvent event(window != nullptr ? window : carrier, text);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace gameverse
