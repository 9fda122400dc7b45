// The questions that the active profile has had. A draw counts at once, and is saved behind it.
#pragma once

#include "ProfilesModel.h"
#include "games/trivia/Deck.h"

namespace gameverse {

class AskedQuestions : public QObject {
    Q_OBJECT

public:
    AskedQuestions(Store &store, ProfilesModel &profiles, QObject *parent = nullptr);

    const trivia::Question &draw(trivia::Deck &deck, std::optional<trivia::Topic> topic,
                                 Random random);

private:
    void follow(const std::optional<Profile> &active);
    void save();

    Store &m_store;
    std::optional<Profile> m_owner;
    trivia::Asked m_asked;
    trivia::Asked m_saved;
    std::unique_ptr<QObject> m_requests; // Replacing it drops the replies for another profile.
};

} // namespace gameverse
