#include "services/storage/EvaluationJson.h"

#include "services/storage/ResultKey.h"
#include "services/text/Translation.h"

namespace gameverse {

QJsonObject jsonOf(const Evaluation &evaluation)
{
    QJsonObject object{{"line", toQString(joined(evaluation.line, " "))}};
    const auto add = [&object](const char *name, std::optional<int> number) {
        if (number)
            object[name] = *number;
    };
    add("chances", evaluation.chances);
    add("lead", evaluation.lead);
    if (evaluation.forecast) {
        object["result"] = toQString(keyOf(evaluation.forecast->result));
        add("movesToWin", evaluation.forecast->movesToWin);
    }
    return object;
}

Evaluation evaluationIn(const QJsonValue &object)
{
    constexpr int largest = 1'000'000;
    const auto number = [&object](const char *name, int least, int most) {
        return object[name].isDouble()
            ? std::optional(std::clamp(object[name].toInt(), least, most))
            : std::nullopt;
    };
    Evaluation evaluation{.line = splitIntoWords(object["line"].toString().toStdString()),
                          .chances = number("chances", 0, 100),
                          .lead = number("lead", -largest, largest)};
    if (const Result result = resultWithKey(object["result"].toString()); result != Result::Ongoing)
        evaluation.forecast = {result, number("movesToWin", 0, largest)};
    return evaluation;
}

} // namespace gameverse
