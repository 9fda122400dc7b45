// Questions and answers with the person at the console.
#pragma once

#include "core/Message.h"

#include <exception>
#include <iosfwd>
#include <optional>
#include <string_view>

namespace gameverse::console {

/// Thrown by any question once there is nothing left to read.
class EndOfInput : public std::exception {};

/// The next line, trimmed and without a byte-order mark. Nothing at the end of the input.
std::optional<std::string> readLine(std::istream &input);

class Terminal {
public:
    Terminal(std::istream &input, std::ostream &output) : m_input(&input), m_output(&output) {}

    void say(std::string_view line = {}) const;
    /// All on one line, and nothing at all if there are no sentences.
    void say(const std::vector<Message> &sentences) const;

    std::string ask(std::string_view question) const;

    /// Asks until an option is named, by its number or in words. An empty answer is the first.
    /// The question is skipped when there is only one option. Further answers are not shown, are
    /// taken only in words, and count on from the last option.
    std::size_t choose(std::string_view question, const std::vector<std::string> &options,
                       const std::vector<std::string> &further = {}) const;

private:
    std::istream *m_input;
    std::ostream *m_output;
};

/// The index of the option that an answer names, by its number from 1 or in words.
std::optional<std::size_t> optionNamed(std::string_view answer,
                                       const std::vector<std::string> &options);

} // namespace gameverse::console
