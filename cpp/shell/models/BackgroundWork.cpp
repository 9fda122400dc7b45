#include "shell/models/BackgroundWork.h"

namespace gameverse {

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
