// Text that the engines hand out unfinished, so that each program can put it in its own language.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gameverse {

/// How one language writes the parts of a message.
struct Idiom {
    /// The count is given only for a plural, whose %n it fills in.
    std::function<std::string(const char *context, const char *source, std::optional<int> count)>
        translate;
    /// Is given a number as English writes it, without separators.
    std::function<std::string(const std::string &number)> numeral;
};

/// A source text with places %1 to %9, and the arguments that go in them.
class Message {
public:
    using Translator = std::function<std::string(const char *context, const char *source)>;

    Message() = default;

    /// Text that is the same in every language, such as a move or a player's name.
    static Message verbatim(std::string text);
    /// A number such as 6.5, which each language writes in its own way.
    static Message quantity(std::string number);

    Message with(Message argument) const;
    Message with(std::string text) const;
    Message with(char symbol) const;
    /// A quantity. A number that is a name, as a square's is, goes in as text.
    Message with(int number) const;
    /// Gives a pluralPhrase() its %n.
    Message counting(int count) const;

    /// The same to the eye, with other words for the ear: "Nf3" is said as "knight to f3".
    Message saidAs(Message words) const;
    /// With the words for the ear in place of those for the eye, in its arguments too.
    Message aloud() const;

    bool isEmpty() const { return m_source.empty(); }

    /// The finished text: English, unless a translator is given.
    std::string text(const Translator &translate = {}) const;
    std::string textIn(const Idiom &idiom) const;

private:
    friend Message phrase(const char *context, const char *source);

    const char *m_context = nullptr; // Null for verbatim text.
    std::string m_source;
    bool m_isQuantity = false;
    std::optional<int> m_count;
    std::vector<Message> m_arguments;
    std::vector<Message> m_saidAs; // One at most.
};

/// lupdate collects every call of this function, so both arguments must be string literals.
Message phrase(const char *context, const char *source);
/// A phrase with %n. In English, "(s)" stands for the ending that a count of one lacks.
Message pluralPhrase(const char *context, const char *source);

/// Why a move or a choice was not accepted.
struct Refusal {
    Message reason;
};

} // namespace gameverse
