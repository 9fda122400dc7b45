#include "services/access/Announcer.h"

#include "services/access/ScreenReaderNotices.h"
#include "services/text/ScriptTranslator.h"

#include <QWindow>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype longestHistory = 100;
/// A window that opens at the back may wait a whole match, and nobody wants all of that read out.
constexpr qsizetype longestQueue = 10;
/// On a busy computer, Orca takes two thirds of this over the events of a new board.
constexpr auto settlingTime = 1s;

} // namespace

Announcer::Announcer(QObject *parent) : QObject(parent)
{
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &Announcer::stopWaiting);
}

void Announcer::speakFrom(QWindow *window)
{
    m_window = window;
    window->installEventFilter(this);
    connect(this, &Announcer::announced, new ScreenReaderNotices(window),
            &ScreenReaderNotices::post);
    connect(window, &QWindow::activeChanged, this, &Announcer::followActivation);
    followActivation();
}

void Announcer::followActivation()
{
    if (m_window.isNull() || !m_window->isActive())
        return;
    if (!std::exchange(m_hasBeenActive, true) || !m_introductions.isEmpty())
        waitForScreens();
}

void Announcer::waitForScreens()
{
    if (m_window.isNull())
        return;
    m_isSettling = true;
    m_settling.stop();
    // The time that it takes to build the screens is not the screen reader's.
    QMetaObject::invokeMethod(
        this, [this] { m_settling.start(settlingTime); }, Qt::QueuedConnection);
}

// A player who acts knows where they are, and must not wait for the answer.
bool Announcer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress) {
        m_introductions.clear();
        stopWaiting();
    }
    return false;
}

void Announcer::stopWaiting()
{
    m_settling.stop();
    m_isSettling = false;
    drain();
}

void Announcer::drain()
{
    if (!m_window.isNull() && (m_isSettling || !m_hasBeenActive))
        return;
    if (m_window.isNull() || m_window->isActive()) {
        for (const auto &[place, text] : std::exchange(m_introductions, {})) {
            if (!place.isNull() && place->property("visible").toBool())
                Q_EMIT announced(withoutDirectionMarks(text));
        }
    }
    for (const QString &text : std::exchange(m_queue, {}))
        Q_EMIT announced(withoutDirectionMarks(text));
}

void Announcer::introduce(QObject *place, const QString &text)
{
    m_introductions.removeIf([place](const Introduction &each) { return each.place == place; });
    m_introductions.prepend({place, text});
    drain();
}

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
    if (text.isEmpty())
        return;
    m_queue << text;
    if (m_queue.size() > longestQueue)
        m_queue.removeFirst();
    drain();
}

void Announcer::repeat()
{
    sayOnce(m_history.value(0, tr("Nothing has been announced yet.")));
}

} // namespace gameverse
