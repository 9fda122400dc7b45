// Deals a pack's questions in one game, so that none comes again while its category has others.
#pragma once

#include "core/Random.h"
#include "games/trivia/Pack.h"
#include "games/trivia/Wheel.h"

#include <memory>
#include <unordered_set>

namespace gameverse::trivia {

/// The questions that a player has had since their categories were last used up.
using Asked = std::unordered_set<QuestionId>;

/// A question as it is put.
struct QuestionCard {
    Question question;
    std::vector<std::string> choices;
    int rightChoice = 0;

    int choiceCount() const { return static_cast<int>(choices.size()); }

    /// "True" always comes before "False".
    static QuestionCard shuffled(const Question &question, Random random);
};

class Deck {
public:
    /// The pack must not be empty. Of more than six categories, the seed picks the wheel's.
    Deck(std::shared_ptr<const Pack> pack, std::uint64_t seed);

    /// Fewer than six categories go round the wheel more than once.
    const std::string &categoryOf(Topic topic) const { return pileOf(topic).category; }
    bool repeatsCategories() const { return m_piles.size() < topicCount; }
    /// The colour and symbol for a question that no space has asked for.
    Topic topicOf(const Question &question) const;
    std::optional<Question> find(QuestionId id) const;

    /// One that is not among the asked, to which it is added. A category that is used up is first
    /// taken out of them. With no topic, the categories that are not used up take turns.
    /// With a difficulty, only that part of the category counts, and where this game has had it
    /// all, the nearest difficulty.
    Question draw(std::optional<Topic> topic, Asked &asked, Random random,
                  std::optional<Difficulty> difficulty = {});
    /// Any of the topic's, for a question that nobody sees.
    Question peek(Topic topic, Random random) const;

private:
    struct Entry {
        QuestionId id = 0;
        std::uint32_t index = 0; ///< In the pack.
        int timesDrawn = 0;
    };

    struct Pile {
        std::string category;
        std::vector<Entry> entries;

        bool isUsedUp(const Asked &asked) const;
        void refill(Asked &asked) const;
    };

    std::size_t indexOf(Topic topic) const
    {
        return static_cast<std::size_t>(topic) % m_piles.size();
    }
    const Pile &pileOf(Topic topic) const { return m_piles[indexOf(topic)]; }
    Pile &nextInTurn(Asked &asked, Random &random);
    static Entry &anyOf(Pile &pile, Asked &asked, Random &random);
    Entry &nearestOf(Pile &pile, Difficulty wanted, Asked &asked, Random &random) const;

    std::shared_ptr<const Pack> m_pack;
    std::vector<Pile> m_piles;
};

} // namespace gameverse::trivia
