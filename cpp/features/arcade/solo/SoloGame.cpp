#include "features/arcade/solo/SoloGame.h"

#include "features/arcade/painting/SoloGames.h"
#include "features/arcade/solo/SoundCues.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/session/SoloFacts.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;
using solo::Sound;

constexpr int stepsBetweenLooks = stepsIn(100ms);
/// Any closer, and two of one sound are only a louder one.
constexpr int stepsBetweenRepeats = stepsIn(45ms);

solo::Run runFor(const MatchPlan &plan, std::uint64_t seed)
{
    if (plan.isLesson)
        return solo::byEarOf(plan.game->key).newLesson(seed);
    return solo::newRun(plan.game->key,
                        {seed, plan.variant, plan.difficulty, plan.firstLevel, plan.isPractice});
}

} // namespace

SoloGame::SoloGame(const MatchPlan &plan, std::uint64_t seed)
    : m_game(*plan.game)
    , m_run(runFor(plan, seed))
{}

bool SoloGame::step(Input input, const Audience &audience)
{
    const solo::Standing before = simulation().standing();
    const int livesLostBefore = simulation().livesLost();
    ++m_steps;
    m_run.simulation->setGuided(audience.wantsGuide);
    for (const solo::Event &event : m_run.simulation->step(input)) {
        sound(event, audience);
        audience.announcer.say(translated(event.words));
    }
    tellOfStanding(before, livesLostBefore, audience);

    const bool looks = simulation().standing() != before || m_steps % stepsBetweenLooks == 0;
    if (looks)
        tellOfNotices(audience);
    return looks;
}

QString SoloGame::ask(solo::Question question) const
{
    return paragraphOf(translated(m_run.simulation->ask(question)));
}

void SoloGame::sound(const solo::Event &event, const Audience &audience)
{
    const std::optional<Cue> cue = cueFor(event.sound);
    const bool isGuide = event.sound >= Sound::GuideFarRight;
    if (!cue || (isGuide && !audience.wantsGuide) || m_steps < m_silentUntil[event.sound])
        return;
    m_silentUntil[event.sound] = m_steps + stepsBetweenRepeats;
    audience.playAt(*cue, event.across);
}

void SoloGame::tellOfStanding(const solo::Standing &before, int livesLostBefore,
                              const Audience &audience) const
{
    const solo::Standing &now = simulation().standing();
    const bool hasLostLife = simulation().livesLost() != livesLostBefore;
    if (m_steps == 1)
        audience.announcer.say(tr("%1.").arg(SoloFacts::namedLevel(m_game, before.level)));
    if (now.fate != solo::Fate::Playing || (now == before && !hasLostLife))
        return;
    //: What the game calls its lives, and how many are left.
    const QString lives = simulation().setup().isPractice
        ? QString()
        : tr("%1: %2.").arg(translated(m_game.solo->livesLabel), Formats::number(now.lives));
    if (now.level != before.level) {
        audience.mixer.play(Cue::Win);
        audience.announcer.say(paragraphOf(
            {tr("%1.").arg(SoloFacts::namedLevel(m_game, now.level)), scoreSentence()}));
    }
    if (hasLostLife) {
        audience.mixer.play(Cue::PointLost);
        audience.announcer.say(paragraphOf({tr("Lost."), lives, scoreSentence()}));
    } else if (now.lives > before.lives) {
        audience.mixer.play(Cue::Score);
        audience.announcer.say(lives);
    }
}

void SoloGame::tellOfNotices(const Audience &audience)
{
    if (simulation().standing().fate != solo::Fate::Playing)
        return;
    const Display shown = display();
    // A prompt that has only lost its last sentence is no news.
    if (const QString told = std::exchange(m_promptTold, shown.caption);
        !told.startsWith(shown.caption))
        audience.announcer.sayOnce(shown.caption);
    if (std::exchange(m_choicesTold, shown.choices) == shown.choices)
        return;
    for (const ChoiceCard &choice : shown.choices) {
        if (choice.chosen)
            audience.announcer.sayOnce(tr("%1: %2").arg(choice.name, choice.effect));
    }
}

Display SoloGame::display() const
{
    const solo::Standing &standing = simulation().standing();
    const solo::Notices notices = simulation().notices();
    const SoloEntry &entry = *m_game.solo;
    const auto level = static_cast<std::size_t>(standing.level - 1);
    Display display{
        .scores = {{tr("Score"), {}, Formats::number(standing.score)},
                   {translated(entry.levelLabel),
                    level < entry.levels.size() ? translated(entry.levels[level]) : QString(),
                    Formats::number(standing.level)}},
        .banner = translated(notices.banner),
        .caption = translated(notices.prompt),
        .notes = translated(notices.notes)};
    display.notes.removeAll(QString());
    if (!simulation().setup().isPractice)
        display.scores.insert(1,
                              {translated(entry.livesLabel), {}, Formats::number(standing.lives)});
    for (const solo::Choice &choice : notices.choices)
        display.choices.append({translated(choice.name), translated(choice.effect),
                                display.choices.size() == notices.chosen});
    return display;
}

std::optional<Ending> SoloGame::ending() const
{
    return simulation().standing().fate == solo::Fate::Playing ? std::nullopt
                                                               : std::optional(endingSoFar());
}

Ending SoloGame::stop()
{
    m_run.simulation->settle();
    return endingSoFar();
}

Ending SoloGame::endingSoFar() const
{
    const solo::Standing &standing = simulation().standing();
    const bool isWon = standing.fate == solo::Fate::Won;
    return {isWon ? tr("You have won") : tr("Game over"),
            paragraphOf({scoreSentence(),
                         isWon ? QString()
                               : tr("%1.").arg(SoloFacts::namedLevel(m_game, standing.level))})};
}

SoloRun SoloGame::run() const
{
    const solo::Standing &standing = simulation().standing();
    return {.gameKey = toQString(m_game.key),
            .score = standing.score,
            .details = ArcadeRun{toQString(simulation().setup().pace),
                                 toQString(simulation().setup().difficulty), standing.level,
                                 standing.fate == solo::Fate::Won}};
}

QString SoloGame::scoreSentence() const
{
    return tr("Score: %1.").arg(Formats::number(simulation().standing().score));
}

} // namespace gameverse
