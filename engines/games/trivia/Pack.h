// The questions that a game is played with.
#pragma once

#include "games/trivia/Question.h"

#include <deque>
#include <unordered_map>

namespace gameverse::trivia {

/// A file can hold a million short questions, so it keeps each in little more than its text.
class Pack {
public:
    Pack() = default;
    explicit Pack(const std::vector<Question> &questions);

    void add(const Question &question);

    std::size_t size() const { return m_records.size(); }
    Question at(std::size_t index) const;
    QuestionId idAt(std::size_t index) const { return m_records[index].id; }
    Difficulty difficultyAt(std::size_t index) const;
    /// A place in categories().
    std::size_t categoryAt(std::size_t index) const { return m_records[index].category; }
    /// In the order in which they first come.
    const std::vector<std::string> &categories() const { return m_categories; }

    bool operator==(const Pack &) const = default;

private:
    struct Record {
        QuestionId id = 0;
        std::uint32_t end = 0; ///< In m_texts.
        std::uint32_t category = 0;

        bool operator==(const Record &) const = default;
    };

    std::uint32_t startOf(std::size_t index) const
    {
        return index == 0 ? 0 : m_records[index - 1].end;
    }

    // A deque grows without copying itself, which would double the peak.
    std::deque<Record> m_records;
    /// Of each question, a byte for the difficulty and then a line for each text.
    std::deque<char> m_texts;
    std::vector<std::string> m_categories;
    std::unordered_map<std::string, std::uint32_t> m_categoryPlaces;
};

} // namespace gameverse::trivia
