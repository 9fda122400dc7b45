// Tells ThreadSanitizer where Qt hands work from one thread to another.
//
// Qt is not instrumented and locks with futexes, so every hand-off would look like a race. The
// linker's --wrap sends our calls here, and each gains only the ordering that Qt really gives.
#include <QObject>
#include <QThread>
#include <QThreadPool>

#include <functional>

namespace gameverse::handoffs {

using Slot = QtPrivate::QSlotObjectBase;

// What a thread did before it released an address happens before a later acquiring of it.
void release(const void *address) asm("__tsan_release");
void acquire(const void *address) asm("__tsan_acquire");

// QMetaObject::invokeMethodImpl, which is private.
bool invokeInQt(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result) asm(
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBase"
    "EN2Qt14ConnectionTypeEPv");

// Sanitizers.cmake lists the same symbols.
bool invoke(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBase"
    "EN2Qt14ConnectionTypeEPv");
void startJob(QThreadPool *pool, std::function<void()> job,
              int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
void destroyPool(QThreadPool *pool) asm("__wrap__ZN11QThreadPoolD1Ev");
void startThread(QThread *thread,
                 QThread::Priority priority) asm("__wrap__ZN7QThread5startENS_8PriorityE");
bool waitForThread(QThread *thread,
                   QDeadlineTimer deadline) asm("__wrap__ZN7QThread4waitE14QDeadlineTimer");

namespace {

/// Orders a call after its posting, and its destruction, on whichever thread, after the call.
class OrderedSlot : public Slot {
public:
    explicit OrderedSlot(Slot *slot) : Slot(&perform), m_slot(slot) {}

private:
    static void perform(int operation, Slot *base, QObject *receiver, void **arguments, bool *)
    {
        acquire(base);
        auto *self = static_cast<OrderedSlot *>(base);
        if (operation == Call) {
            self->m_slot->call(receiver, arguments);
            release(base);
        } else if (operation == Destroy) {
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    Slot *m_slot;
};

} // namespace

bool invoke(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result)
{
    Slot *ordered = new OrderedSlot(slot);
    // A caller that waits lets go last, and so acquires what the call did.
    const bool waits = type == Qt::BlockingQueuedConnection;
    if (waits)
        ordered->ref();
    release(ordered);
    const bool isInvoked = invokeInQt(receiver, ordered, type, result);
    if (waits)
        ordered->destroyIfLastRef();
    return isInvoked;
}

void startJob(QThreadPool *pool, std::function<void()> job, int priority)
{
    // Qt destroys its function after the release, so that must own nothing of the caller's.
    auto *kept = new std::function(std::move(job));
    release(kept);
    pool->start(
        [pool, kept] {
            acquire(kept);
            (*kept)();
            delete kept;
            release(pool);
        },
        priority);
}

void destroyPool(QThreadPool *pool)
{
    pool->QThreadPool::~QThreadPool();
    acquire(pool);
}

void startThread(QThread *thread, QThread::Priority priority)
{
    QObject::connect(thread, &QThread::finished, [thread] { release(thread); });
    thread->start(priority);
}

bool waitForThread(QThread *thread, QDeadlineTimer deadline)
{
    const bool hasFinished = thread->wait(deadline);
    if (hasFinished)
        acquire(thread);
    return hasFinished;
}

} // namespace gameverse::handoffs
