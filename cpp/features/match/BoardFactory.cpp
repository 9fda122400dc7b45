#include "features/match/BoardFactory.h"

#include "features/match/BoardSession.h"
#include "features/match/BoardSetup.h"
#include "features/match/KeptBoardMatch.h"
#include "services/external/EngineCommand.h"
#include "shell/data/Preferences.h"

namespace gameverse {

std::unique_ptr<SetupModel> BoardFactory::makeSetup(const Context &context, const GameEntry &game)
{
    return std::make_unique<BoardSetup>(context, game, m_approved);
}

std::unique_ptr<SetupModel> BoardFactory::makeSetupAfter(const Context &context, const Match &match)
{
    return std::make_unique<BoardSetup>(context, match.game(), m_approved, match);
}

QString BoardFactory::approvedEngine(const Context &context, const GameEntry &game) const
{
    const QString chosen = context.preferences.value(BoardSetup::enginePreference(game));
    const QString command = chosen.isEmpty() || m_approved.needsApproval(chosen)
        ? usualEngineCommand(game.protocol)
        : chosen;
    return resolvedEngineCommand(command).isEmpty() ? QString() : command;
}

std::unique_ptr<Session> BoardFactory::makeSession(const Context &context, const MatchPlan &plan)
{
    return std::make_unique<BoardSession>(context, plan, m_approved);
}

std::variant<Message, Refusal> BoardFactory::check(const KeptMatch &stored) const
{
    return summaryOf(KeptBoardMatch::read(stored));
}

} // namespace gameverse
