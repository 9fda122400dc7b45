#include "features/arcade/ping_pong/PingPongPractice.h"

#include "services/text/Formats.h"
#include "services/text/KeyNames.h"

namespace gameverse {

using ping_pong::Court;
using ping_pong::Lesson;

// The screen's own name is spoken first, and would cut off an instruction given at once.
PingPongPractice::PingPongPractice(std::uint64_t seed) : m_lesson(seed)
{
    follow(m_lesson.court(), true);
}

bool PingPongPractice::step(Input input, const Audience &audience)
{
    if (!std::exchange(m_hasBegun, true))
        audience.announcer.say(instruction());
    const Lesson::Event event = m_lesson.step(input);
    follow(m_lesson.court(), event == Lesson::Event::NextStage || event == Lesson::Event::Serve);
    report(event, audience);
    guide(m_lesson.court(), m_lesson.wantsGuide(), audience.mixer);
    return event != Lesson::Event::None;
}

void PingPongPractice::report(Lesson::Event event, const Audience &audience)
{
    switch (event) {
    case Lesson::Event::None:
        break;
    case Lesson::Event::NextStage:
        audience.mixer.play(Cue::Score);
        audience.announcer.say(instruction());
        break;
    case Lesson::Event::Serve:
        playAtBall(Cue::Serve, audience.mixer);
        break;
    case Lesson::Event::WallBounce:
        strike(Court::Contact::Wall, Cue::WallBounce, audience.mixer);
        break;
    case Lesson::Event::Returned:
        strike(Court::Contact::Paddle, Cue::PaddleHit, audience.mixer);
        audience.announcer.say(tr("Returned."));
        break;
    case Lesson::Event::Missed:
        strike(Court::Contact::Goal, Cue::PointLost, audience.mixer);
        audience.announcer.say(m_lesson.court().ball().y < m_lesson.court().paddle(Side::First)
                                   ? tr("It passed above.")
                                   : tr("It passed below."));
        break;
    }
}

QString PingPongPractice::instruction() const
{
    switch (m_lesson.stage()) {
    case Lesson::Stage::FindAbove:
        return withKeyNames(
            tr("The high pulse means that the ball is above your paddle. Tap {Up} until the "
               "pulse drops to a bright middle note, and stay there."));
    case Lesson::Stage::FindBelow:
        return withKeyNames(
            tr("Good. The low pulse means that the ball is below. Tap {Down} until the bright "
               "note comes back."));
    case Lesson::Stage::FindAnywhere:
        return tr("Good. The higher or lower the pulse, the further you have to go. Find the ball "
                  "once more.");
    case Lesson::Stage::ReturnServes:
        return tr("Now return five slow balls. As each comes nearer, its pulse quickens and moves "
                  "to your left.");
    case Lesson::Stage::Done:
        break;
    }
    return {};
}

Display PingPongPractice::display() const
{
    const QString score =
        tr("%1 of %2").arg(Formats::number(m_lesson.returned()), Formats::number(Lesson::serves));
    return {.scores = {{tr("Returned"), {}, score}}, .caption = instruction()};
}

std::optional<Ending> PingPongPractice::ending() const
{
    if (m_lesson.stage() != Lesson::Stage::Done)
        return std::nullopt;
    return Ending{tr("Practice is over"),
                  tr("You returned %1 of %2. For a match at this speed, turn the Audio Guide on in "
                     "the setup and choose the Relaxed pace.")
                      .arg(Formats::number(m_lesson.returned()), Formats::number(Lesson::serves))};
}

} // namespace gameverse
