#include "features/match/ComputerPlayer.h"

#include "match/ComputerMove.h"
#include "services/text/Translation.h"

#include <QDeadlineTimer>
#include <QSemaphore>
#include <QTimer>

namespace gameverse {

ComputerPlayer::ComputerPlayer(QObject *parent) : QObject(parent)
{
    connect(&m_work, &BackgroundWork::busyChanged, this, &ComputerPlayer::busyChanged);
}

void ComputerPlayer::think(const Opponent &opponent, const Match &match,
                           std::optional<std::chrono::milliseconds> allowance)
{
    const QDeadlineTimer earliest(std::min(shortestPause, allowance.value_or(shortestPause)),
                                  Qt::PreciseTimer);
    const std::stop_source enough;
    const auto hurry = [enough] { std::stop_source(enough).request_stop(); };
    if (allowance)
        QTimer::singleShot(*allowance, Qt::PreciseTimer, this, hurry);
    m_work.start([this, earliest, hurry, choose = opponent.chooseMove, position = match.position(),
                  thinking = computersThinking(match, enough.get_token())](
                     const std::stop_token &stop, const BackgroundWork::Post &post) {
        QSemaphore cancelled;
        const std::stop_callback onCancel(stop, [&] {
            hurry();
            cancelled.release();
        });
        const std::string answer = choose(position, thinking);
        if (cancelled.tryAcquire(1, static_cast<int>(earliest.remainingTime())))
            return;
        if (answer == resignation)
            post([this] { Q_EMIT resigned(); });
        else
            post([this, move = toQString(answer)] { Q_EMIT moved(move); });
    });
}

} // namespace gameverse
