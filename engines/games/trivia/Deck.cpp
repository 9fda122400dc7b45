#include "games/trivia/Deck.h"

#include "games/trivia/TrueOrFalse.h"

namespace gameverse::trivia {
namespace {

/// One of the items of the lowest rank, by chance.
template <class Item, class Rank>
Item &oneOfTheLeast(std::vector<Item> &items, Rank rankOf, Random &random)
{
    std::vector<Item *> least;
    auto lowest = rankOf(items.front());
    for (Item &item : items) {
        const auto rank = rankOf(item);
        if (rank < lowest) {
            lowest = rank;
            least.clear();
        }
        if (rank == lowest)
            least.push_back(&item);
    }
    return *random.among(least);
}

} // namespace

QuestionCard QuestionCard::shuffled(const Question &question, Random random)
{
    QuestionCard card{question, {question.answer}};
    card.choices.insert(card.choices.end(), question.wrongAnswers.begin(),
                        question.wrongAnswers.end());
    random.shuffle(card.choices);
    if (card.choiceCount() == 2 && truthOf(card.choices[0]) == false
        && truthOf(card.choices[1]) == true)
        std::ranges::reverse(card.choices);
    card.rightChoice =
        static_cast<int>(std::ranges::find(card.choices, question.answer) - card.choices.begin());
    return card;
}

bool Deck::Pile::isUsedUp(const Asked &asked) const
{
    return std::ranges::all_of(entries,
                               [&](const Entry &entry) { return asked.contains(entry.id); });
}

void Deck::Pile::refill(Asked &asked) const
{
    for (const Entry &entry : entries)
        asked.erase(entry.id);
}

Deck::Deck(std::shared_ptr<const Pack> pack, std::uint64_t seed) : m_pack(std::move(pack))
{
    std::vector<std::size_t> sizes(m_pack->categories().size());
    for (std::size_t index = 0; index < m_pack->size(); ++index)
        ++sizes[m_pack->categoryAt(index)];
    for (const std::size_t size : sizes) {
        m_piles.push_back({m_pack->categories()[m_piles.size()]});
        m_piles.back().entries.reserve(size);
    }
    for (std::uint32_t index = 0; index < m_pack->size(); ++index)
        m_piles[m_pack->categoryAt(index)].entries.push_back({m_pack->idAt(index), index});
    if (m_piles.size() > topicCount)
        Random(seed).shuffle(m_piles);
}

Topic Deck::topicOf(const Question &question) const
{
    const auto pile = std::ranges::find(m_piles, question.category, &Pile::category);
    return static_cast<Topic>((pile - m_piles.begin()) % topicCount);
}

std::optional<Question> Deck::find(QuestionId id) const
{
    for (const Pile &pile : m_piles) {
        const auto found = std::ranges::find(pile.entries, id, &Entry::id);
        if (found != pile.entries.end())
            return m_pack->at(found->index);
    }
    return std::nullopt;
}

Question Deck::draw(std::optional<Topic> topic, Asked &asked, Random random,
                    std::optional<Difficulty> difficulty)
{
    Pile &pile = topic ? m_piles[indexOf(*topic)] : nextInTurn(asked, random);
    Entry &drawn =
        difficulty ? nearestOf(pile, *difficulty, asked, random) : anyOf(pile, asked, random);
    ++drawn.timesDrawn;
    asked.insert(drawn.id);
    return m_pack->at(drawn.index);
}

Deck::Entry &Deck::anyOf(Pile &pile, Asked &asked, Random &random)
{
    if (pile.isUsedUp(asked))
        pile.refill(asked);
    // After a refill, what this game has had still comes last.
    return oneOfTheLeast(
        pile.entries,
        [&](const Entry &entry) { return std::pair(asked.contains(entry.id), entry.timesDrawn); },
        random);
}

Deck::Entry &Deck::nearestOf(Pile &pile, Difficulty wanted, Asked &asked, Random &random) const
{
    const auto rankOf = [&](const Entry &entry) {
        const int distance = std::abs(static_cast<int>(m_pack->difficultyAt(entry.index))
                                      - static_cast<int>(wanted));
        return std::tuple(entry.timesDrawn, distance, asked.contains(entry.id));
    };
    Entry &nearest = oneOfTheLeast(pile.entries, rankOf, random);
    if (asked.contains(nearest.id)) {
        for (const Entry &entry : pile.entries) {
            if (m_pack->difficultyAt(entry.index) == m_pack->difficultyAt(nearest.index))
                asked.erase(entry.id);
        }
    }
    return nearest;
}

Deck::Pile &Deck::nextInTurn(Asked &asked, Random &random)
{
    if (std::ranges::all_of(m_piles, [&](const Pile &pile) { return pile.isUsedUp(asked); })) {
        for (const Pile &pile : m_piles)
            pile.refill(asked);
    }
    const auto rankOf = [&](const Pile &pile) {
        int draws = 0;
        bool hasFresh = false;
        for (const Entry &entry : pile.entries) {
            draws += entry.timesDrawn;
            hasFresh = hasFresh || (entry.timesDrawn == 0 && !asked.contains(entry.id));
        }
        return std::tuple(pile.isUsedUp(asked), !hasFresh, draws);
    };
    return oneOfTheLeast(m_piles, rankOf, random);
}

Question Deck::peek(Topic topic, Random random) const
{
    return m_pack->at(random.among(pileOf(topic).entries).index);
}

} // namespace gameverse::trivia
