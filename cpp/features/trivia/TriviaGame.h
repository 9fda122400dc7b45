// A game of Trivia with its teams and its questions: all that the window shows of it.
#pragma once

#include "features/trivia/TriviaPlan.h"
#include "games/trivia/Deck.h"

namespace gameverse {

struct TriviaGame {
    /// A question that is being put, or whose answer is being shown.
    struct Card : trivia::QuestionCard {
        trivia::Topic topic = 0;
        int number = 0; ///< From 1.
        bool isFinal = false;
        bool isOpen = true;
        std::bitset<trivia::mostChoices> picked;
    };

    TriviaPlan plan;
    std::uint64_t seed = 0;
    trivia::TriviaMatch match;
    trivia::Deck deck{plan.pack, seed};
    std::optional<Card> card;

    bool isQuick() const { return plan.mode == trivia::Mode::Quick; }
    bool isOver() const { return match.stage() == trivia::Stage::Over; }
    bool hasOpenCard() const { return card && card->isOpen; }
    const Team &mover() const { return plan.teams[match.mover()]; }
    /// Where questions are shared, and the computer answers unseen, the next team of people.
    int upNext() const;

    /// For the question that is due.
    void put(const trivia::Question &question);
    /// None when the time has run out.
    void answer(std::optional<int> choice);
    void letComputerAnswer();
    /// Where questions are shared, as far as a team of people or the end of the question.
    void letComputersAnswer();
    /// On the wheel, as far as a team of people or the end. Their questions stay unseen.
    void skipComputers();
};

} // namespace gameverse
