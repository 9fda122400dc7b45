#include "games/trivia/Pack.h"

#include <algorithm>

namespace gameverse::trivia {

Pack::Pack(const std::vector<Question> &questions)
{
    for (const Question &question : questions)
        add(question);
}

void Pack::add(const Question &question)
{
    const auto addLine = [this](const std::string &text) {
        m_texts.insert(m_texts.end(), text.begin(), text.end());
        m_texts.push_back('\n');
    };
    m_texts.push_back(static_cast<char>(question.difficulty));
    addLine(question.text);
    addLine(question.answer);
    std::ranges::for_each(question.wrongAnswers, addLine);

    const auto [category, isNew] = m_categoryPlaces.try_emplace(
        question.category, static_cast<std::uint32_t>(m_categories.size()));
    if (isNew)
        m_categories.push_back(question.category);
    m_records.push_back(
        {question.id(), static_cast<std::uint32_t>(m_texts.size()), category->second});
}

Difficulty Pack::difficultyAt(std::size_t index) const
{
    return static_cast<Difficulty>(m_texts[startOf(index)]);
}

Question Pack::at(std::size_t index) const
{
    const auto end = m_texts.begin() + m_records.at(index).end;
    auto next = m_texts.begin() + startOf(index);
    const auto takeLine = [&] {
        std::string line(next, std::find(next, end, '\n'));
        next += std::ssize(line) + 1;
        return line;
    };
    Question question{m_categories[categoryAt(index)], static_cast<Difficulty>(*next++), takeLine(),
                      takeLine()};
    while (next != end)
        question.wrongAnswers.push_back(takeLine());
    return question;
}

} // namespace gameverse::trivia
