#include "console/Pack.h"

#include "console/InputFile.h"
#include "core/Text.h"
#include "formats/packs/QuestionPack.h"

#include <ostream>

namespace gameverse::console {

bool printPack(const std::string &path, const std::string &encoding, std::ostream &output,
               std::ostream &errors)
{
    const auto read = readQuestionPack(contentOf(path, refusalOfPackSize), {.encoding = encoding});
    if (const auto *refusal = std::get_if<Refusal>(&read))
        refuseFile(path, refusal->reason.text());
    const auto &reading = std::get<PackReading>(read);
    errors << noticeOfEncoding(path, reading.decoding);
    for (const Message &notice : reading.notices)
        errors << "notice: " + path + ": " + notice.text() + '\n';
    for (const Message &fault : reading.faults)
        errors << "error: " + path + ": " + fault.text() + '\n';
    if (!reading.faults.empty())
        return false;

    for (std::size_t index = 0; index < reading.pack.size(); ++index) {
        const trivia::Question question = reading.pack.at(index);
        output << joined({question.category.empty() ? "-" : question.category,
                          std::string(keyOf(question.difficulty)), question.text, question.answer,
                          joined(question.wrongAnswers, "\t")},
                         "\t")
               << '\n';
    }
    return true;
}

} // namespace gameverse::console
