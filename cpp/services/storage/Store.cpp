#include "services/storage/Store.h"

#include "services/storage/DataFile.h"

#include <QDeadlineTimer>
#include <QDebug>

namespace gameverse {
namespace {

/// Long enough for another copy of the program to upgrade a very large file.
constexpr std::chrono::seconds patienceAtStart{60};

} // namespace

Store::Store(QObject *parent) : QObject(parent), m_path(DataPlace::inMemory)
{
    m_thread.setObjectName("storage");
    m_onThread.moveToThread(&m_thread);
    m_thread.start();
}

Store::~Store()
{
    m_closing = true;
    QMetaObject::invokeMethod(&m_onThread, [this] {
        m_database.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void Store::usePath(const QString &path)
{
    QMetaObject::invokeMethod(&m_onThread, [this, path] {
        m_database.reset();
        m_path = path;
        m_isFirstOpening = true;
    });
}

void Store::finishWork()
{
    m_closing = true;
    QMetaObject::invokeMethod(
        &m_onThread, [] {}, Qt::BlockingQueuedConnection);
    m_closing = false;
}

void Store::withLines(std::function<void(KeptLines &)> use)
{
    QMetaObject::invokeMethod(&m_onThread, [this, use = std::move(use)] { use(m_lines); });
}

void Store::enqueue(const QObject *receiver, Work work, FailureHandler failed)
{
    QMetaObject::invokeMethod(
        &m_onThread,
        [this, alive = QPointer(receiver), work = std::move(work), failed = std::move(failed)] {
            QMetaObject::invokeMethod(this, [alive, reply = perform(work, failed)] {
                if (!alive.isNull())
                    reply();
            });
        });
}

Store::Reply Store::perform(const Work &work, const FailureHandler &failed)
{
    try {
        Reply reply = work(database());
        m_lastComplaint.clear();
        return reply;
    } catch (const StorageError &error) {
        // A connection stays read-only, or stays with a file that has been replaced, for good.
        if (error.kind() == StorageError::Kind::File || error.kind() == StorageError::Kind::Damaged)
            m_database.reset();
        const bool isNews = std::exchange(m_lastComplaint, error.message()) != error.message();
        if (isNews && error.kind() != StorageError::Kind::Refused)
            qWarning().noquote() << "error:" << error.message();
        return [failed, error] { failed(error); };
    }
}

Database &Store::database()
{
    const QDeadlineTimer patience(std::exchange(m_isFirstOpening, false) ? patienceAtStart
                                                                         : std::chrono::seconds(0));
    while (!m_database) {
        try {
            m_database = DataFile::open(
                m_path, [this](int done, int stages) { Q_EMIT upgrading(done, stages); });
        } catch (const StorageError &error) {
            if (error.kind() != StorageError::Kind::Locked || patience.hasExpired() || m_closing)
                throw;
        }
    }
    return *m_database;
}

} // namespace gameverse
