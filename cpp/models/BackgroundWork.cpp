#include "BackgroundWork.h"

namespace gameverse {

void BackgroundWork::start(Job job)
{
    cancel();
    m_stop = {};
    m_workers.start([this, job = std::move(job), stop = m_stop.get_token()] {
        job(stop, [this, stop](std::function<void()> result) {
            QMetaObject::invokeMethod(this, [stop, result = std::move(result)] {
                if (!stop.stop_requested())
                    result();
            });
        });
    });
}

} // namespace gameverse
