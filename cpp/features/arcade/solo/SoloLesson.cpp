#include "features/arcade/solo/SoloLesson.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {

bool SoloLesson::step(Input input, const Audience &audience)
{
    return SoloGame::step(input, {audience.announcer, audience.mixer, true});
}

Display SoloLesson::display() const
{
    const solo::Notices notices = simulation().notices();
    const auto [part, parts] = notices.lesson;
    const bool isOver = simulation().standing().fate != solo::Fate::Playing;
    return {.scores = {{tr("Part"),
                        {},
                        tr("%1 of %2").arg(Formats::number(part), Formats::number(parts))}},
            .banner = translated(notices.banner),
            .caption = isOver ? QString() : translated(notices.prompt)};
}

void SoloLesson::tellOfStanding(const solo::Standing & /*before*/, int livesLostBefore,
                                const Audience &audience) const
{
    if (simulation().livesLost() == livesLostBefore)
        return;
    audience.mixer.play(Cue::PointLost);
    audience.announcer.say(tr("Try again."));
}

Ending SoloLesson::endingSoFar() const
{
    const bool isFinished = simulation().standing().fate == solo::Fate::Won;
    return {tr("The lesson is over"),
            isFinished ? translated(simulation().notices().prompt) : QString()};
}

} // namespace gameverse
