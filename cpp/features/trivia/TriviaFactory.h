// Makes the setup and the sessions of Trivia, and holds what outlasts a game.
#pragma once

#include "features/trivia/KeptTrivia.h"
#include "features/trivia/TriviaSession.h"
#include "features/trivia/TriviaSetup.h"
#include "shell/data/DataFileModel.h"
#include "shell/session/GameFactory.h"

namespace gameverse {

class TriviaFactory : public GameFactory {
public:
    explicit TriviaFactory(const Context &context) : m_asked(context)
    {
        QObject::connect(&context.dataFile, &DataFileModel::changed, &m_packs,
                         [this, &context] { m_packs.placeBeside(context.dataFile.path()); });
    }

    std::unique_ptr<SetupModel> makeSetup(const Context &context, const GameEntry &game) override
    {
        return std::make_unique<TriviaSetup>(context, game, m_packs);
    }

    std::unique_ptr<Session> makeSession(const Context &context, const MatchPlan &plan) override
    {
        return std::make_unique<TriviaSession>(context, plan, m_asked, m_packs);
    }

    std::variant<Message, Refusal> check(const KeptMatch &stored) const override
    {
        return summaryOf(KeptTrivia::read(stored));
    }

    QString picture() const override { return "trivia/TriviaPicture.qml"; }

private:
    AskedQuestions m_asked;
    PackLibrary m_packs;
};

} // namespace gameverse
