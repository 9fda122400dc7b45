#include "console/Gtp.h"

#include "console/GtpEngine.h"
#include "core/Text.h"

#include <algorithm>
#include <istream>
#include <ostream>

namespace gameverse::console {
namespace {

std::vector<std::string> wordsOf(std::string line)
{
    line.erase(std::min(line.find('#'), line.size()));
    std::ranges::replace(line, '\t', ' ');
    std::erase_if(line, [](unsigned char symbol) { return symbol < ' ' || symbol == 0x7F; });
    return splitIntoWords(line);
}

std::string takeFirst(std::vector<std::string> &words)
{
    if (words.empty())
        return {};
    std::string first = std::move(words.front());
    words.erase(words.begin());
    return first;
}

} // namespace

void speakGtp(std::istream &input, std::ostream &output)
{
    GtpEngine engine;
    for (std::string line; !engine.hasQuit() && output && std::getline(input, line);) {
        std::vector<std::string> words = wordsOf(line);
        if (words.empty())
            continue;
        const bool hasId = words.front().find_first_not_of("0123456789") == std::string::npos;
        const std::string id = hasId ? takeFirst(words) : "";
        const std::string command = takeFirst(words);
        try {
            const std::string answer = engine.answer(command, words);
            output << '=' << id << ' ' << answer;
        } catch (const GtpFailure &failure) {
            output << '?' << id << ' ' << failure.what();
        }
        output << "\n\n" << std::flush;
    }
}

} // namespace gameverse::console
