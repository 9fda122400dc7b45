#include "ComputerPlayer.h"

#include "Translation.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace gameverse {

void ComputerPlayer::think(const Opponent &opponent, const Match &match,
                           std::optional<std::chrono::milliseconds> allowance)
{
    const QDeadlineTimer earliest(std::min(shortestPause, allowance.value_or(shortestPause)),
                                  Qt::PreciseTimer);
    const std::stop_source enough;
    const auto hurry = [enough] { std::stop_source(enough).request_stop(); };
    if (allowance)
        QTimer::singleShot(*allowance, this, hurry);
    m_work.start([this, earliest, hurry, enough = enough.get_token(), choose = opponent.chooseMove,
                  position = match.position(), random = match.thinking().random](
                     const std::stop_token &stop, const BackgroundWork::Post &post) {
        const std::stop_callback onCancel(stop, hurry);
        const QString move = toQString(choose(position, {random, enough}));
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
