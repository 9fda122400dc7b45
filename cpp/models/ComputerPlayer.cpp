#include "ComputerPlayer.h"

#include "Translation.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace gameverse {

void ComputerPlayer::think(const Opponent &opponent, const Match &match)
{
    cancel();
    m_stop = {};
    const std::stop_token stop = m_stop.get_token();
    const QDeadlineTimer earliest(shortestPause, Qt::PreciseTimer);

    const auto deliver = [this, stop, earliest](const QString &move) {
        const auto wait =
            std::chrono::ceil<std::chrono::milliseconds>(earliest.remainingTimeAsDuration());
        QTimer::singleShot(wait, Qt::PreciseTimer, this, [this, stop, move] {
            if (!stop.stop_requested())
                Q_EMIT moved(move);
        });
    };
    m_workers.start([this, deliver, choose = opponent.chooseMove, position = match.position(),
                     thinking = match.thinking(stop)] {
        const QString move = toQString(choose(position, thinking));
        QMetaObject::invokeMethod(this, [deliver, move] { deliver(move); });
    });
}

} // namespace gameverse
