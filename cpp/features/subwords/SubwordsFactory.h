// Makes the setup and the sessions of Subwords.
#pragma once

#include "features/subwords/SubwordsSession.h"
#include "shell/session/GameFactory.h"

namespace gameverse {

class SubwordsFactory : public GameFactory {
public:
    std::unique_ptr<SetupModel> makeSetup(const Context &context, const GameEntry &game) override
    {
        return std::make_unique<SetupModel>(context, game, SetupModel::Form());
    }

    std::unique_ptr<Session> makeSession(const Context &context, const MatchPlan &plan) override
    {
        return std::make_unique<SubwordsSession>(context, plan);
    }

    std::variant<Message, Refusal> check(const KeptMatch &stored) const override
    {
        return summaryOf(KeptSubwords::read(stored));
    }

    QString picture() const override { return "subwords/SubwordsPicture.qml"; }
};

} // namespace gameverse
