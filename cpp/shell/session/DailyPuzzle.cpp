#include "shell/session/DailyPuzzle.h"

#include "catalogue/Catalogue.h"
#include "shell/data/Preferences.h"
#include "shell/data/Profiles.h"
#include "study/Puzzle.h"

#include <QDateTime>

namespace gameverse {

QString studiedGamePreference(const Context &context)
{
    return context.profiles.ownPreference("study.game");
}

const GameEntry &studiedGame(const Context &context)
{
    const GameEntry *chosen =
        findGame(context.preferences.value(studiedGamePreference(context)).toStdString());
    return *(std::ranges::count(gamesToStudy(), chosen) > 0 ? chosen : findGame("chess"));
}

std::int64_t today(const Context &context)
{
    return QDateTime::fromMSecsSinceEpoch(context.clock.wall()).date().toJulianDay();
}

} // namespace gameverse
