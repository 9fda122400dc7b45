#include "shell/models/BackgroundWork.h"

#include "services/access/WaitNotice.h"

namespace gameverse {

void BackgroundWork::announceWaits(Announcer &announcer, std::function<QString()> words)
{
    auto *notice = new WaitNotice(
        announcer,
        [this, words = std::move(words)] { return m_stop.stop_requested() ? QString() : words(); },
        this);
    connect(this, &BackgroundWork::busyChanged, notice,
            [this, notice] { notice->setWaiting(isBusy()); });
}

void BackgroundWork::start(Job job)
{
    cancel();
    m_stop = {};
    count(1);
    m_workers.start([this, job = std::move(job), stop = m_stop.get_token()] {
        job(stop, [this, stop](std::function<void()> result) {
            QMetaObject::invokeMethod(this, [stop, result = std::move(result)] {
                if (!stop.stop_requested())
                    result();
            });
        });
        QMetaObject::invokeMethod(this, [this] { count(-1); });
    });
}

void BackgroundWork::count(int jobs)
{
    m_jobs += jobs;
    Q_EMIT busyChanged();
}

} // namespace gameverse
