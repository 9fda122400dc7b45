#include "features/arcade/ping_pong/PingPongSession.h"

#include "features/arcade/ping_pong/PingPongMatch.h"
#include "features/arcade/ping_pong/PingPongPractice.h"
#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"
#include "shell/session/HistoryEntry.h"
#include "shell/session/MatchSounds.h"

namespace gameverse {
namespace {

std::vector<ControlHelp> controlsFor(const MatchPlan &plan)
{
    using enum Control;
    const bool isShared = !plan.isPractice && plan.hasTwoPeople();
    const Message move = phrase("PingPong", "Move");
    const Message left = isShared ? phrase("PingPong", "Left paddle") : move;
    const Message right = isShared ? phrase("PingPong", "Right paddle") : move;
    return {{{LetterUp, LetterDown}, phrase("PingPong", "{W}, {S}"), left},
            {{ArrowUp, ArrowDown}, defaultKeymap().at("upDown").label, right},
            {{}, phrase("PingPong", "Mouse"), left}};
}

} // namespace

PingPongSession::PingPongSession(const Context &context, const MatchPlan &plan)
    : ArcadeSession(context, "arcade/ping_pong/PingPong", plan, controlsFor(plan))
{}

void PingPongSession::newGame(std::uint64_t seed)
{
    if (isPractice())
        m_game = std::make_unique<PingPongPractice>(seed);
    else
        m_game = std::make_unique<PingPongMatch>(m_plan, seed);
    m_record = {.gameKey = std::string(m_plan.game->key),
                .variant = m_plan.variant,
                .format = m_plan.format,
                .seed = seed,
                .rounds = {{}}};
    m_lastInput = {};
    m_steps = 0;
}

// The record holds only keys, so a stick that leans half-way holds its key at every other step.
Input PingPongSession::steered(Input input, int pad, QPointF stick)
{
    double &travel = m_stickTravel.at(static_cast<std::size_t>(pad % 2));
    travel += stick.y();
    const double stride = std::trunc(travel);
    travel -= stride;
    return stride == 0
        ? input
        : input.with(controlOfPad(pad, stride < 0 ? Control::ArrowUp : Control::ArrowDown));
}

// With the seed, the changes of input are the whole match.
void PingPongSession::noteInput(Input input)
{
    if (std::exchange(m_lastInput, input) != input)
        m_record.rounds.back().push_back(std::to_string(m_steps) + ':'
                                         + std::to_string(input.bits()));
    ++m_steps;
}

void PingPongSession::conclude(Ending &ending)
{
    if (isPractice()) {
        finish({.isRecorded = false});
        return;
    }
    FinishedMatch entry = historyEntryOf(m_plan, ending.result, ending.points);
    entry.common.record = toJson(m_record);
    if (m_record.quitter)
        entry.common.ending = concededKey;
    finish({entry});
    soundResult(cueForResult(ending.result, m_plan.seats));
}

Points PingPongSession::points() const
{
    const auto *match = dynamic_cast<const PingPongMatch *>(m_game.get());
    return match != nullptr ? match->points() : Points();
}

void PingPongSession::resign(int side)
{
    if (!isAtStake() || resigners().value(side).isEmpty())
        return;
    const auto quitter = static_cast<Side>(side);
    m_record.ending = RoundEnding::Resigned;
    m_record.quitter = quitter;
    end({PingPongMatch::tr("%1 wins").arg(toQString(m_plan.seats[opposite(quitter)].name)),
         translated(phrase("Match", "%1 resigned.").with(m_plan.seats[quitter].name)),
         winFor(opposite(quitter)), points()});
}

QString PingPongSession::subtitle() const
{
    if (isPractice())
        return tr("Audio Guide practice");
    const Variant *variant = m_plan.game->findVariant(m_plan.variant);
    const bool isUnusual = variant != nullptr && variant->key != m_plan.game->defaultVariant();
    return translated(isUnusual ? variant->name : nameOf(m_plan.format));
}

} // namespace gameverse
