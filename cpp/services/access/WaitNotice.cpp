#include "services/access/WaitNotice.h"

namespace gameverse {
namespace {

constexpr std::chrono::seconds againAfter(10);

} // namespace

WaitNotice::WaitNotice(Announcer &announcer, std::function<QString()> words, QObject *parent)
    : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, [this, &announcer, words = std::move(words)] {
        m_timer.start(againAfter);
        announcer.sayOnce(words());
    });
}

void WaitNotice::setWaiting(bool isWaiting, std::chrono::seconds patience)
{
    if (!isWaiting)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start(patience);
}

} // namespace gameverse
