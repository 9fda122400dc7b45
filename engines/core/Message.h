// Text that the engines hand out unfinished, so that each program can put it in its own language.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace gameverse {

/// A source text with places %1 to %9, and the arguments that go in them.
class Message {
public:
    using Translator = std::function<std::string(const char *context, const char *source)>;

    Message() = default;

    /// Text that is the same in every language, such as a move or a player's name.
    static Message verbatim(std::string text);

    Message with(Message argument) const;
    Message with(std::string text) const;
    Message with(char symbol) const;
    Message with(int number) const;

    /// The same to the eye, with other words for the ear: "Nf3" is said as "knight to f3".
    Message saidAs(Message words) const;
    /// With the words for the ear in place of those for the eye, in its arguments too.
    Message aloud() const;

    bool isEmpty() const { return m_source.empty(); }

    /// The finished text: English, unless a translator is given.
    std::string text(const Translator &translate = {}) const;

private:
    friend Message phrase(const char *context, const char *source);

    const char *m_context = nullptr; // Null for verbatim text.
    std::string m_source;
    std::vector<Message> m_arguments;
    std::vector<Message> m_saidAs; // One at most.
};

/// lupdate collects every call of this function, so both arguments must be string literals.
Message phrase(const char *context, const char *source);

/// Why a move or a choice was not accepted.
struct Refusal {
    Message reason;
};

} // namespace gameverse
