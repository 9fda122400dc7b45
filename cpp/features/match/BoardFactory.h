// Makes the setups and the sessions of board games.
#pragma once

#include "services/external/ApprovedEngines.h"
#include "shell/session/GameFactory.h"

namespace gameverse {

class BoardFactory : public GameFactory {
public:
    ApprovedEngines &approvedEngines() { return m_approved; }
    /// See Routes::approvedEngine().
    QString approvedEngine(const Context &context, const GameEntry &game) const;

    std::unique_ptr<SetupModel> makeSetup(const Context &context, const GameEntry &game) override;
    /// To play on from a file's moves, which are all given.
    std::unique_ptr<SetupModel> makeSetupAfter(const Context &context, const Match &match);
    std::unique_ptr<Session> makeSession(const Context &context, const MatchPlan &plan) override;
    std::variant<Message, Refusal> check(const KeptMatch &stored) const override;
    QString picture() const override { return "board/BoardThumbnail.qml"; }
    bool replays() const override { return true; }

private:
    ApprovedEngines m_approved;
};

} // namespace gameverse
