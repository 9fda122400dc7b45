// Makes what the window needs for one GameKind. Only the factories know the kinds apart.
#pragma once

#include "shell/session/Session.h"
#include "shell/session/SetupModel.h"

namespace gameverse {

class GameFactory {
public:
    virtual ~GameFactory() = default;

    virtual std::unique_ptr<SetupModel> makeSetup(const Context &context,
                                                  const GameEntry &game) = 0;
    virtual std::unique_ptr<Session> makeSession(const Context &context, const MatchPlan &plan) = 0;
    /// The summary of a kept match, as in KeptGame, or why it cannot be continued.
    virtual std::variant<Message, Refusal> check(const KeptMatch & /*stored*/) const
    {
        return Refusal{phrase("Record", "Its record is of another game.")};
    }
    /// The QML file, under qml/, that pictures such a game.
    virtual QString picture() const = 0;
    /// Its finished matches can be looked at again, step by step.
    virtual bool replays() const { return false; }

protected:
    template <class Kept>
    static std::variant<Message, Refusal> summaryOf(const std::variant<Kept, Refusal> &reading)
    {
        if (const auto *refusal = std::get_if<Refusal>(&reading))
            return *refusal;
        return std::get<Kept>(reading).plan.keptSummary();
    }
};

} // namespace gameverse
