#include "features/trivia/AskedQuestions.h"

#include "services/storage/AskedRepository.h"

namespace gameverse {

AskedQuestions::AskedQuestions(const Context &context) : m_context(context)
{
    connect(&context.profiles, &Profiles::changed, this,
            [this] { follow(m_context.profiles.active()); });
}

void AskedQuestions::follow(const std::optional<Profile> &active)
{
    if (active && m_owner && active->isSameAs(*m_owner))
        return;
    // Questions from before the data file opened belong to the first profile that is known.
    if (std::exchange(m_owner, active))
        m_asked.clear();
    m_saved.clear();
    m_requests = std::make_unique<QObject>();
    if (!active)
        return;
    m_context.store.run(
        m_requests.get(),
        [id = active->id](Database &database) { return AskedRepository(database).asked(id); },
        [this](const trivia::Asked &stored) {
            m_saved = stored;
            m_asked.insert(stored.begin(), stored.end());
        },
        [](const StorageError &) { /* The data file's own model tells of that. */ });
}

trivia::Question AskedQuestions::draw(trivia::Deck &deck, std::optional<trivia::Topic> topic,
                                      Random random, std::optional<trivia::Difficulty> difficulty)
{
    trivia::Question question = deck.draw(topic, m_asked, random, difficulty);
    save();
    return question;
}

void AskedQuestions::save()
{
    if (!m_owner)
        return;
    const trivia::Asked before = std::exchange(m_saved, m_asked);
    m_context.store.run(
        m_requests.get(),
        [owner = *m_owner, before, after = m_asked,
         now = m_context.clock.wall()](Database &database) {
            AskedRepository(database).update(owner, before, after, now);
            return true;
        },
        [](bool) {},
        // The next draw writes this one too.
        [this, before](const StorageError &) { m_saved = before; });
}

} // namespace gameverse
