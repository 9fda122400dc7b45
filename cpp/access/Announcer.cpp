#include "Announcer.h"

#include "ScriptTranslator.h"

#include <QAccessible>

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
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(carrier, text);
#else
    // Orca reads out a notification when it appears, and ignores alerts and changes of name.
    QAccessibleEvent event(carrier, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace gameverse
