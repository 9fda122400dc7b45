#include "console/TimedPlayer.h"

#include "console/Alarm.h"
#include "core/Text.h"

namespace gameverse::console {
namespace {

/// No Master spends its usual budget in so few milliseconds. Budgets are kept in proportion to the
/// time, and not made endless, because searches size their tables by them.
constexpr std::uint64_t quickestMaster = 200;

bool isStrongest(const GameEntry &game, std::string_view level)
{
    const bool hasMaster = std::ranges::count(game.opponents, Level::Master, &Opponent::level) != 0;
    return lowerCased(level) == keyOf(hasMaster ? Level::Master : Level::Hard);
}

} // namespace

MoveChooser timedPlayer(const PositionRequest &request, std::string_view level,
                        std::chrono::milliseconds time)
{
    return [player = request.player(level), fillsTime = isStrongest(request.game(), level),
            time](const Position &position, SearchContext thinking) {
        if (fillsTime) {
            thinking.patience = static_cast<std::uint64_t>(time.count());
            thinking.haste = quickestMaster;
        }
        const std::stop_source stopper;
        thinking.stop = stopper.get_token();
        const std::jthread alarm = alarmAt(std::chrono::steady_clock::now() + time, stopper);
        return player(position, std::move(thinking));
    };
}

} // namespace gameverse::console
