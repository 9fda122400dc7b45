#include "Navigator.h"

namespace gameverse {

Navigator::Navigator(QObject *parent) : QObject(parent)
{
    publish();
}

void Navigator::go(Screen screen)
{
    const qsizetype place = m_screens.indexOf(screen);
    show(place < 0 ? m_screens.mid(1) << screen : m_screens.mid(1, place));
}

void Navigator::show(const QList<Screen> &screens)
{
    const QList<Screen> wanted = QList{Menu} + screens;
    if (wanted == m_screens)
        return;
    for (const Screen screen : screens) {
        if (!m_screens.contains(screen))
            Q_EMIT opening(screen);
    }
    QList<Screen> closing = std::exchange(m_screens, wanted);
    closing.removeIf([&](Screen screen) { return wanted.contains(screen); });
    publish();
    while (!closing.isEmpty())
        Q_EMIT closed(closing.takeLast());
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
