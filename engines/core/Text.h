// Small operations on UTF-8 text that do not depend on the locale.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gameverse {

std::string_view trimmed(std::string_view text);
std::string lowerCased(std::string_view text);
std::vector<std::string> splitIntoWords(std::string_view text);
std::string joined(const std::vector<std::string> &parts, std::string_view separator);

/// Someone's input made fit for an error message: short, on one line, free of terminal codes.
std::string excerptOf(std::string_view text);

/// The value of text that is a decimal number and nothing else.
template <class Number>
std::optional<Number> wholeNumber(std::string_view text)
{
    Number number{};
    const char *const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error != std::errc() || end != last)
        return std::nullopt;
    return number;
}

} // namespace gameverse
