// Runs all work on the data file, in order, on one thread of its own.
#pragma once

#include "services/storage/Database.h"
#include "services/storage/KeptLines.h"

#include <QPointer>
#include <QThread>

#include <atomic>
#include <memory>

namespace gameverse {

class Store : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Store)

public:
    using FailureHandler = std::function<void(const StorageError &)>;

    explicit Store(QObject *parent = nullptr);
    /// Finishes the work that has been asked for, so that quitting loses no save.
    ~Store() override;

    /// Later jobs use this file. It is opened when one needs it, and again after it has failed.
    void usePath(const QString &path);
    /// Waits for the work that has been asked for, for when the program may be ended at any moment.
    void finishWork();
    /// Only a job may use it.
    KeptLines &lines() { return m_lines; }
    /// Calls the function in its turn among the jobs, even while the file cannot be opened.
    void withLines(std::function<void(KeptLines &)> use);

    /// Calls job(database) on the store's thread. Then, on this one and if the receiver still
    /// exists, it calls either done(result) or failed(error).
    template <class Job, class Done>
    void run(const QObject *receiver, Job job, Done done, const FailureHandler &failed)
    {
        enqueue(
            receiver,
            [job = std::move(job), done = std::move(done)](Database &database) -> Reply {
                return [done, result = job(database)] { done(result); };
            },
            failed);
    }

Q_SIGNALS:
    /// It comes from the store's thread, before each stage.
    void upgrading(int done, int stages);

private:
    using Reply = std::function<void()>;
    using Work = std::function<Reply(Database &)>;

    void enqueue(const QObject *receiver, Work work, FailureHandler failed);
    Reply perform(const Work &work, const FailureHandler &failed);
    Database &database();

    QThread m_thread;
    QObject m_onThread;
    std::atomic<bool> m_closing = false;

    // Only the store's thread touches these.
    QString m_path;
    std::unique_ptr<Database> m_database;
    bool m_isFirstOpening = true;
    QString m_lastComplaint;
    KeptLines m_lines;
};

} // namespace gameverse
