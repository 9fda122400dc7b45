// The property that the tests and the fuzzer share: any bytes give playable questions or a cause.
#pragma once

#include "formats/Unicode.h"
#include "formats/packs/QuestionPack.h"

#include <algorithm>

namespace gameverse::testing {

inline bool isPlayable(const trivia::Question &question)
{
    std::vector<std::string> texts = question.wrongAnswers;
    texts.push_back(question.answer);
    std::ranges::sort(texts);
    if (texts.size() < 2 || std::ssize(texts) > trivia::mostChoices
        || std::ranges::adjacent_find(texts) != texts.end())
        return false;
    texts.push_back(question.text);
    return std::ranges::all_of(texts, [](const std::string &text) {
        return !text.empty() && formats::onOneLine(text) == text;
    });
}

/// What is amiss, or nothing.
inline std::string flawInReadingPack(std::string_view bytes)
{
    const auto read = readQuestionPack(bytes);
    if (const auto *refusal = std::get_if<Refusal>(&read))
        return refusal->reason.isEmpty() ? "a refusal has no cause" : "";
    const auto &reading = std::get<PackReading>(read);
    for (const Message &fault : reading.faults) {
        if (formats::onOneLine(fault.text()) != fault.text())
            return "unfit to show: " + fault.text();
    }
    if (reading.pack.size() == 0)
        return reading.faults.empty() ? "an empty pack has no fault" : "";
    for (std::size_t index = 0; index < reading.pack.size(); ++index) {
        if (!isPlayable(reading.pack.at(index)))
            return "not playable: " + reading.pack.at(index).text;
    }
    const std::string stored = questionPackAsCsv(reading.pack);
    const auto again = std::get<PackReading>(readQuestionPack(stored, {.decodesEntities = false}));
    return again.pack == reading.pack && again.faults.empty() ? ""
                                                              : "changed by storing: " + stored;
}

} // namespace gameverse::testing
