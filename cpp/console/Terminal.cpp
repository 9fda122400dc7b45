#include "console/Terminal.h"

#include "core/Text.h"

#include <algorithm>
#include <istream>
#include <ostream>

namespace gameverse::console {

std::optional<std::string> readLine(std::istream &input)
{
    std::string line;
    if (!std::getline(input, line))
        return std::nullopt;
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (line.starts_with(byteOrderMark))
        line.erase(0, byteOrderMark.size());
    return std::string(trimmed(line));
}

std::optional<std::size_t> optionNamed(std::string_view answer,
                                       const std::vector<std::string> &options)
{
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (wholeNumber<std::size_t>(answer) == index + 1
            || lowerCased(answer) == lowerCased(options[index]))
            return index;
    }
    return std::nullopt;
}

void Terminal::say(std::string_view line) const
{
    *m_output << line << '\n';
}

void Terminal::say(const std::vector<Message> &sentences) const
{
    for (const Message &sentence : sentences)
        *m_output << sentence.text() << (&sentence == &sentences.back() ? '\n' : ' ');
}

std::string Terminal::ask(std::string_view question) const
{
    *m_output << question << ": " << std::flush;
    auto answer = readLine(*m_input);
    if (!answer)
        throw EndOfInput();
    return *answer;
}

std::size_t Terminal::choose(std::string_view question, const std::vector<std::string> &options,
                             const std::vector<std::string> &further) const
{
    if (options.size() < 2)
        return 0;
    std::vector<std::string> numbered;
    numbered.reserve(options.size());
    for (const std::string &option : options)
        numbered.push_back(std::to_string(numbered.size() + 1) + ' ' + option);
    while (true) {
        const std::string answer =
            ask(std::string(question) + " (" + joined(numbered, ", ") + ") [1]");
        if (const auto index = optionNamed(answer.empty() ? "1" : answer, options))
            return *index;
        if (const auto found = std::ranges::find(further, lowerCased(answer));
            found != further.end())
            return options.size() + static_cast<std::size_t>(found - further.begin());
        say('"' + excerptOf(answer) + "\" is not one of the choices. Type a number from 1 to "
            + std::to_string(options.size()) + '.');
    }
}

} // namespace gameverse::console
