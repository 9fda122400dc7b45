#include "services/referee/RefereeThread.h"

#include "services/referee/Referee.h"

#include <QCoreApplication>

namespace gameverse {

RefereeThread::RefereeThread(QObject *parent) : QObject(parent)
{
    m_thread.setObjectName("referee");
    m_onThread.moveToThread(&m_thread);
}

std::variant<quint16, QString> RefereeThread::start(const RefereeOptions &options)
{
    stop();
    m_thread.start();
    std::variant<quint16, QString> answer;
    QMetaObject::invokeMethod(
        &m_onThread,
        [&] {
            m_referee = new Referee(options);
            connect(m_referee, &Referee::failed, this, &RefereeThread::failed);
            if (const auto cause = m_referee->start())
                answer = *cause;
            else
                answer = m_referee->port();
        },
        Qt::BlockingQueuedConnection);
    if (std::holds_alternative<QString>(answer))
        stop();
    return answer;
}

void RefereeThread::stop()
{
    if (!isRunning())
        return;
    QMetaObject::invokeMethod(&m_onThread, [this] {
        // A last request, such as the host's own goodbye, may be waiting on its socket.
        QCoreApplication::processEvents();
        delete std::exchange(m_referee, nullptr);
        m_thread.quit();
    });
    m_thread.wait();
}

} // namespace gameverse
