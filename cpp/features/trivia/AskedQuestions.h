// The questions that the active profile has had. A draw counts at once, and is saved behind it.
#pragma once

#include "games/trivia/Deck.h"
#include "shell/data/Profiles.h"
#include "shell/models/Context.h"

namespace gameverse {

class AskedQuestions : public QObject {
    Q_OBJECT

public:
    explicit AskedQuestions(const Context &context);

    trivia::Question draw(trivia::Deck &deck, std::optional<trivia::Topic> topic, Random random,
                          std::optional<trivia::Difficulty> difficulty);

private:
    void follow(const std::optional<Profile> &active);
    void save();

    const Context &m_context;
    std::optional<Profile> m_owner;
    trivia::Asked m_asked;
    trivia::Asked m_saved;
    std::unique_ptr<QObject> m_requests; // Replacing it drops the replies for another profile.
};

} // namespace gameverse
