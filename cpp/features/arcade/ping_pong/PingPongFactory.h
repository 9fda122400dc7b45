// Makes the setup and the sessions of Ping Pong.
#pragma once

#include "features/arcade/ping_pong/PingPongSession.h"
#include "shell/session/GameFactory.h"

#include <QCoreApplication>

namespace gameverse {

class PingPongFactory : public GameFactory {
    Q_DECLARE_TR_FUNCTIONS(PingPongFactory)

public:
    std::unique_ptr<SetupModel> makeSetup(const Context &context, const GameEntry &game) override
    {
        Bindings::current().followLayout();
        return std::make_unique<SetupModel>(
            context, game, SetupModel::Form{.offersLesson = true, .variantLabel = tr("Pace")});
    }

    std::unique_ptr<Session> makeSession(const Context &context, const MatchPlan &plan) override
    {
        return std::make_unique<PingPongSession>(context, plan);
    }

    QString picture() const override { return "arcade/ping_pong/PingPongPicture.qml"; }
};

} // namespace gameverse
