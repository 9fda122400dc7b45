#include "services/access/WaitNotice.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr auto firstAfter = 2s;
constexpr auto againAfter = 10s;

} // namespace

WaitNotice::WaitNotice(Announcer &announcer, std::function<QString()> words, QObject *parent)
    : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, [this, &announcer, words = std::move(words)] {
        m_timer.start(againAfter);
        announcer.sayOnce(words());
    });
}

void WaitNotice::setWaiting(bool isWaiting)
{
    if (!isWaiting)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start(firstAfter);
}

} // namespace gameverse
