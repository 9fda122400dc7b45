#include "ComputerPlayer.h"

#include "Translation.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace gameverse {

void ComputerPlayer::think(const Opponent &opponent, const Match &match)
{
    const QDeadlineTimer earliest(shortestPause, Qt::PreciseTimer);
    m_work.start([this, earliest, choose = opponent.chooseMove, position = match.position(),
                  random = match.thinking().random](const std::stop_token &stop,
                                                    const BackgroundWork::Post &post) {
        const QString move = toQString(choose(position, {random, stop}));
        post([this, earliest, stop, move] {
            const auto wait =
                std::chrono::ceil<std::chrono::milliseconds>(earliest.remainingTimeAsDuration());
            QTimer::singleShot(wait, Qt::PreciseTimer, this, [this, stop, move] {
                if (!stop.stop_requested())
                    Q_EMIT moved(move);
            });
        });
    });
}

} // namespace gameverse
