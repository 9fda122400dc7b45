// A referee on a thread of its own, so that a window that hosts never waits for its disk.
#pragma once

#include "services/referee/RefereeOptions.h"

#include <QThread>

#include <variant>

namespace gameverse {

class Referee;

class RefereeThread : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(RefereeThread)

public:
    explicit RefereeThread(QObject *parent = nullptr);
    ~RefereeThread() override { stop(); }

    /// The port on which it listens, or why it cannot.
    std::variant<quint16, QString> start(const RefereeOptions &options);
    void stop();
    bool isRunning() const { return m_thread.isRunning(); }

Q_SIGNALS:
    void failed(const QString &cause);

private:
    QThread m_thread;
    QObject m_onThread;
    Referee *m_referee = nullptr; // Only that thread touches it.
};

} // namespace gameverse
