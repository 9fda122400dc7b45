#include "core/Message.h"

#include <utility>

namespace gameverse {
namespace {

std::string withEach(std::string text, std::string_view mark, std::string_view replacement)
{
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
        text.replace(at, mark.size(), replacement);
    return text;
}

} // namespace

Message phrase(const char *context, const char *source)
{
    Message message = Message::verbatim(source);
    message.m_context = context;
    return message;
}

Message pluralPhrase(const char *context, const char *source)
{
    return phrase(context, source);
}

Message Message::verbatim(std::string text)
{
    Message message;
    message.m_source = std::move(text);
    return message;
}

Message Message::quantity(std::string number)
{
    Message message = verbatim(std::move(number));
    message.m_isQuantity = true;
    return message;
}

Message Message::with(Message argument) const
{
    Message message = *this;
    message.m_arguments.push_back(std::move(argument));
    return message;
}

Message Message::with(std::string text) const
{
    return with(verbatim(std::move(text)));
}

Message Message::with(char symbol) const
{
    return with(std::string{symbol});
}

Message Message::with(int number) const
{
    return with(quantity(std::to_string(number)));
}

Message Message::counting(int count) const
{
    Message message = *this;
    message.m_count = count;
    return message;
}

Message Message::saidAs(Message words) const
{
    Message message = *this;
    message.m_saidAs = {std::move(words)};
    return message;
}

Message Message::aloud() const
{
    Message message = m_saidAs.empty() ? *this : m_saidAs.front();
    for (Message &argument : message.m_arguments)
        argument = argument.aloud();
    return message;
}

std::string Message::text(const Translator &translate) const
{
    const auto pattern = [&](const char *context, const char *source, std::optional<int> count) {
        const std::string words = translate ? translate(context, source) : source;
        return count
            ? withEach(withEach(words, "(s)", *count == 1 ? "" : "s"), "%n", std::to_string(*count))
            : words;
    };
    return textIn({pattern, std::identity()});
}

std::string Message::textIn(const Idiom &idiom) const
{
    if (m_context == nullptr)
        return m_isQuantity ? idiom.numeral(m_source) : m_source;

    // One pass, so that a "%2" inside an argument stays as it was typed.
    const std::string pattern = idiom.translate(m_context, m_source.c_str(), m_count);
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto place = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && place < m_arguments.size()) {
            result += m_arguments[place].textIn(idiom);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace gameverse
