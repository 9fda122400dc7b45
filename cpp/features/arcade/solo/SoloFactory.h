// Makes the setups and the sessions of real-time games for one player.
#pragma once

#include "features/arcade/solo/SoloSession.h"
#include "features/arcade/solo/SoloSetup.h"
#include "shell/session/GameFactory.h"

namespace gameverse {

class SoloFactory : public GameFactory {
public:
    std::unique_ptr<SetupModel> makeSetup(const Context &context, const GameEntry &game) override
    {
        Bindings::current().followLayout();
        return std::make_unique<SoloSetup>(context, game);
    }

    std::unique_ptr<Session> makeSession(const Context &context, const MatchPlan &plan) override
    {
        return std::make_unique<SoloSession>(context, plan);
    }

    QString picture() const override { return "arcade/solo/SoloPicture.qml"; }
};

} // namespace gameverse
