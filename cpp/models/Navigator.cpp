#include "Navigator.h"

namespace gameverse {

Navigator::Navigator(QObject *parent) : QObject(parent)
{
    publish();
}

void Navigator::go(Screen screen)
{
    if (screen == current())
        return;
    QList<Screen> closing;
    if (!m_screens.contains(screen)) {
        Q_EMIT opening(screen);
        m_screens.append(screen);
    }
    while (current() != screen)
        closing.append(m_screens.takeLast());
    publish();
    for (const Screen gone : closing)
        Q_EMIT closed(gone);
}

void Navigator::back()
{
    if (m_screens.size() > 1)
        go(m_screens[m_screens.size() - 2]);
    else
        Q_EMIT quitRequested();
}

void Navigator::publish()
{
    QList<ScreenRow> rows;
    for (const Screen screen : m_screens)
        rows.append({QString::fromLatin1(QMetaEnum::fromType<Screen>().valueToKey(screen))});
    m_rows.set(rows);
    Q_EMIT currentChanged();
}

} // namespace gameverse
