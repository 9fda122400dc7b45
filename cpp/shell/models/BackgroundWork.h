// Runs one job at a time on a worker thread, and drops the results of one that is no longer wanted.
#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace gameverse {

class Announcer;

class BackgroundWork : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(BackgroundWork)

public:
    /// Runs a function on this object's thread, unless the job has been cancelled by then.
    using Post = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token &, const Post &)>;

    using QObject::QObject;
    ~BackgroundWork() override { cancel(); }

    /// Has those words said while a job keeps the player waiting.
    void announceWaits(Announcer &announcer, std::function<QString()> words);

    /// Cancels any earlier job.
    void start(Job job);
    void cancel() { m_stop.request_stop(); }
    /// A job, cancelled or not, is still running or has results on their way.
    bool isBusy() const { return m_jobs > 0; }

Q_SIGNALS:
    void busyChanged();

private:
    void count(int jobs);

    int m_jobs = 0;
    std::stop_source m_stop;
    QThreadPool m_workers; // Its destructor waits for them, so none outlives this object.
};

} // namespace gameverse
