#include "console/Pack.h"

#include "console/InputFile.h"
#include "core/Text.h"
#include "formats/QuestionPack.h"

#include <ostream>

namespace gameverse::console {

bool printPack(const std::string &path, std::ostream &output, std::ostream &errors)
{
    const auto reading = readQuestionPack(contentOf(path, refusalOfPackSize));
    if (const auto *faults = std::get_if<PackFaults>(&reading)) {
        for (const Message &cause : faults->causes)
            errors << "error: " + path + ": " + cause.text() + '\n';
        return false;
    }
    for (const trivia::Question &question : std::get<trivia::Pack>(reading)) {
        const auto &[first, second, third] = question.wrongAnswers;
        output << joined({question.category.empty() ? "-" : question.category,
                          std::string(keyOf(question.difficulty)), question.text, question.answer,
                          first, second, third},
                         "\t")
               << '\n';
    }
    return true;
}

} // namespace gameverse::console
