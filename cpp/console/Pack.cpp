#include "console/Pack.h"

#include "console/InputFile.h"
#include "core/Text.h"
#include "formats/Encoding.h"
#include "formats/QuestionPack.h"

#include <ostream>

namespace gameverse::console {

bool printPack(const std::string &path, const std::string &encoding, std::ostream &output,
               std::ostream &errors)
{
    const auto decoded = decodedFile(contentOf(path, refusalOfPackSize), encoding);
    if (const auto *refusal = std::get_if<Refusal>(&decoded))
        refuseFile(path, refusal->reason.text());
    const auto reading = readQuestionPack(std::get<DecodedText>(decoded).text);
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
