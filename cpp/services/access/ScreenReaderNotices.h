// Carries announcements to the screen reader, for speech and for braille.
#pragma once

#include <QAccessible>
#include <QWindow>

namespace gameverse {

class ScreenReaderNotices : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(ScreenReaderNotices)

public:
    explicit ScreenReaderNotices(QWindow *window) : QObject(window), m_window(window) {}
    ~ScreenReaderNotices() override;

    /// What is posted in one turn of the event loop goes as one notice, after any change of focus:
    /// a braille display shows only the latest, and a change of focus would cut its speech off.
    void post(const QString &text);

private:
    void deliver();

    QWindow *m_window;
    QStringList m_waiting;
    QList<QAccessible::Id> m_delivered;
};

} // namespace gameverse
