#include "shell/navigation/Navigator.h"

#include "services/access/Announcer.h"

namespace gameverse {

void Navigator::returnTo(ScreenModel &screen)
{
    if (const qsizetype place = m_screens.indexOf(&screen); place >= 0 && &screen != &top())
        replaceTop(place + 1, nullptr);
}

void Navigator::leave(ScreenModel &screen)
{
    if (const qsizetype place = m_screens.indexOf(&screen); place == 0)
        quit();
    else if (place > 0)
        replaceTop(place, nullptr);
}

void Navigator::replaceTop(qsizetype kept, ScreenModel *next)
{
    m_context.announcer.waitForScreens();
    QList<ScreenModel *> closing = m_screens.mid(kept);
    std::ranges::reverse(closing);
    m_screens.resize(kept);
    if (next != nullptr)
        m_screens << next;
    for (ScreenModel *screen : closing) {
        screen->close();
        Q_EMIT screen->closed();
    }
    next != nullptr ? next->open() : top().reveal();

    QList<ScreenRow> rows;
    for (ScreenModel *screen : std::as_const(m_screens))
        rows.append({screen});
    m_rows.set(rows);
    // Their pages have just been given to deleteLater() too, and so go first.
    for (ScreenModel *screen : closing)
        screen->deleteLater();
    Q_EMIT changed();
}

void Navigator::clear()
{
    m_rows.set({});
    m_screens.clear();
    QList<ScreenModel *> screens = findChildren<ScreenModel *>(Qt::FindDirectChildrenOnly);
    while (!screens.isEmpty())
        delete screens.takeLast();
}

ScreenModel *Navigator::engaged() const
{
    const auto found =
        std::find_if(m_screens.rbegin(), m_screens.rend(), std::mem_fn(&ScreenModel::isEngaged));
    return found == m_screens.rend() ? nullptr : *found;
}

void Navigator::closeDialogs()
{
    for (ScreenModel *screen : std::as_const(m_screens))
        screen->closeDialogs();
}

bool Navigator::mayQuit() const
{
    const QList<ScreenModel *> screens = m_screens;
    return std::all_of(screens.rbegin(), screens.rend(), std::mem_fn(&ScreenModel::mayQuit));
}

} // namespace gameverse
