#include "formats/packs/PackVocabulary.h"

#include "core/Text.h"
#include "core/Utf8.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <array>
#include <map>

namespace gameverse::formats {
namespace {

constexpr std::size_t longestHeading = 200; // In bytes.

/// Each is a bit, so that a heading is the set of its words' senses.
enum Sense : std::uint16_t {
    Question = 1U << 0U,
    Answer = 1U << 1U,
    Choice = 1U << 2U,
    Right = 1U << 3U,
    Wrong = 1U << 4U,
    Key = 1U << 5U,
    Number = 1U << 6U,
    Category = 1U << 7U,
    Difficulty = 1U << 8U,
    Plural = 1U << 9U,
    Filler = 1U << 10U,
    Ordinal = 1U << 11U,
    Letter = 1U << 12U,
    And = 1U << 13U,
    Level = 1U << 14U,
};

struct Term {
    unsigned senses = 0;
    int number = 0;
    int doubt = 0;
};

using Vocabulary = std::map<std::string, Term, std::less<>>;

/// Spelt as plainWordsOf() spells them.
Vocabulary makeVocabulary()
{
    Vocabulary terms;
    const auto add = [&](unsigned senses, std::string_view usual, std::string_view others) {
        for (const std::string &word : splitIntoWords(usual))
            terms[word] = {senses};
        for (const std::string &word : splitIntoWords(others))
            terms[word] = {senses, 0, 2};
    };
    add(Question, "question", "pregunta enunciado سوال");
    add(Answer, "answer", "ans solution respuesta solucion اجابه جواب حل");
    add(Choice, "option choice", "opt alternative opcion alternativa خيار اختيار بديل");
    add(Right, "right correct", "correcta correcto صحيح صحيحه");
    add(Wrong, "wrong incorrect",
        "distractor distracter incorrecta incorrecto erronea falsa خاطي خاطيه خطا");
    add(Key, "key", "clave مفتاح");
    add(Number, "number no num letter", "numero letra رقم حرف رمز");
    add(Category, "category topic", "categoria tema فيه تصنيف موضوع قسم");
    add(Difficulty, "difficulty", "dificultad صعوبه");
    add(Level, "", "level nivel مستوي");
    add(Plural, "", "s es");
    add(Answer | Plural, "", "اجابات");
    add(Choice | Plural, "", "خيارات اختيارات");
    add(Filler, "", "text optional the of texto opcional de la نص درجه");
    add(0, "ال", "");
    add(And, "and or y o و او", "");
    const auto addInOrder = [&](unsigned senses, std::string_view words) {
        int number = 0;
        for (const std::string &word : splitIntoWords(words))
            terms[word] = {senses, ++number};
    };
    for (const char *letters : {"a b c d e f g h", "ا ب ج د ه", "ا ب ت ث"})
        addInOrder(Letter, letters);
    for (const char *ordinals : {"اول ثاني ثالث رابع خامس", "اولي ثانيه ثالثه رابعه خامسه"})
        addInOrder(Ordinal, ordinals);
    return terms;
}

bool isBetween(char32_t code, char32_t first, char32_t last)
{
    return code >= first && code <= last;
}

/// A space for a sign, nothing for a mark, and one spelling for what people spell in several ways.
std::string plainFormOf(char32_t code, std::string_view bytes)
{
    static const std::map<char32_t, std::string_view> plainLetters{
        {U'á', "a"}, {U'é', "e"}, {U'í', "i"}, {U'ó', "o"}, {U'ú', "u"}, {U'أ', "ا"}, {U'إ', "ا"},
        {U'آ', "ا"}, {U'ة', "ه"}, {U'ى', "ي"}, {U'ئ', "ي"}, {U'ؤ', "و"}, {U'ـ', ""}};
    if (code < 0x80)
        return isLetterOrDigit(bytes.front()) ? std::string(bytes) : " ";
    if (isBetween(code, U'٠', U'٩') || isBetween(code, U'۰', U'۹'))
        return std::to_string(code & 0xFU);
    const bool isAccentOrVowel = isBetween(code, 0x300, 0x36F) || isBetween(code, 0x64B, 0x655);
    if (isAccentOrVowel)
        return {};
    const bool isSign = code < 0xC0 || isBetween(code, 0x600, 0x61F)
        || isBetween(code, 0x2000, 0x2BFF) || code == 0xFE0F || code >= 0x1F000;
    if (isSign)
        return " ";
    const auto found = plainLetters.find(code);
    return std::string(found == plainLetters.end() ? bytes : found->second);
}

/// "Opción_2" has the words "opcion" and "2".
std::vector<std::string> plainWordsOf(std::string_view text)
{
    const std::string folded = caseFolded(text);
    std::string plain = " ";
    for (std::string_view rest = folded; !rest.empty();) {
        const auto [code, length] = utf8::firstOfUtf8(rest);
        const std::string form = length == 0 ? " " : plainFormOf(code, rest.substr(0, length));
        if (!form.empty() && isDigit(form.front()) != isDigit(plain.back()))
            plain += ' ';
        plain += form;
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return splitIntoWords(plain);
}

/// Without these limits, words such as "lab" and "bad" would be made of terms.
bool canStand(const Term &term, std::optional<unsigned> joinedTo, bool endsWord)
{
    if (!joinedTo)
        return endsWord || (term.senses & (Letter | Plural | Filler | And)) == 0;
    return term.senses != Letter || (endsWord && (*joinedTo & (Answer | Choice | Wrong)) != 0);
}

/// What a few words say together.
struct Phrase {
    unsigned senses = 0;
    std::vector<ChoiceLabel> labels;
    int doubt = 0;

    bool has(unsigned any) const { return (senses & any) != 0; }
    bool hasOnly(unsigned allowed) const { return (senses & ~(allowed | Plural | Filler)) == 0; }

    /// A word may be several that are joined, as "optionb" is. False if it is not known.
    bool add(std::string_view word, std::optional<unsigned> joinedTo = {})
    {
        static const Vocabulary terms = makeVocabulary();
        if (const auto number = wholeNumber<int>(word)) {
            labels.push_back({*number, true});
            return true;
        }
        constexpr std::size_t longestTerm = 16;
        for (std::size_t length = std::min(word.size(), longestTerm); length > 0; --length) {
            const auto found = terms.find(word.substr(0, length));
            if (found == terms.end())
                continue;
            const Term &term = found->second;
            const bool isWhole = length == word.size();
            const bool fits = canStand(term, joinedTo, isWhole)
                && (isWhole || add(word.substr(length), term.senses));
            if (!fits)
                continue;
            if (term.number > 0)
                labels.push_back({term.number});
            else
                senses |= term.senses;
            doubt += term.doubt;
            return true;
        }
        return false;
    }
};

std::optional<Phrase> phraseIn(std::string_view text)
{
    Phrase phrase;
    for (const std::string &word : plainWordsOf(text)) {
        // The ways of splitting a word grow quickly with its length.
        constexpr std::size_t longestWord = 48;
        if (word.size() > longestWord || !phrase.add(word))
            return std::nullopt;
    }
    return phrase;
}

PackColumn columnNamedBy(const Phrase &phrase)
{
    const bool isNumbered = phrase.labels.size() == 1;
    if (phrase.labels.size() > 1)
        return PackColumn::Unused;
    if (phrase.has(Wrong) && phrase.hasOnly(Wrong | Answer | Choice | (isNumbered ? Number : 0)))
        return PackColumn::Wrong;
    if (isNumbered) {
        const bool isChoice = phrase.senses == 0
            || (phrase.has(Answer | Choice) && phrase.hasOnly(Answer | Choice | Number));
        return isChoice ? PackColumn::Choice : PackColumn::Unused;
    }
    for (const auto &[sense, column] :
         {std::pair<unsigned, PackColumn>{Question, PackColumn::Question},
          {Category, PackColumn::Category},
          {Difficulty | Level, PackColumn::Difficulty},
          {Answer | Right, PackColumn::Answer}}) {
        if (phrase.has(sense) && phrase.hasOnly(sense))
            return column;
    }
    if (phrase.has(Choice) && phrase.hasOnly(Choice | Answer))
        return PackColumn::Choice;
    const bool isKey =
        phrase.has(Answer | Right | Key) && phrase.hasOnly(Answer | Right | Key | Choice | Number);
    return isKey ? PackColumn::Key : PackColumn::Unused;
}

Heading headingOf(std::string_view text, int doubt)
{
    const std::optional<Phrase> phrase = phraseIn(text);
    if (!phrase)
        return {};
    Heading heading{.column = columnNamedBy(*phrase),
                    .isOnlyLabel = phrase->senses == 0,
                    .isOnlyLevel = phrase->senses == Level,
                    .isPlural = phrase->has(Plural),
                    .doubt = doubt + phrase->doubt};
    constexpr int mostChoiceColumns = 26;
    if (!phrase->labels.empty())
        heading.number = phrase->labels.front().number;
    // Blooket numbers its rows under "Question #".
    if (heading.number > mostChoiceColumns
        || (heading.column == PackColumn::Question && text.find('#') != std::string_view::npos))
        return {};
    return heading;
}

} // namespace

Heading headingIn(std::string_view cell)
{
    if (cell.size() > longestHeading)
        return {};
    Heading heading = headingOf(cell, 0);
    if (heading.column != PackColumn::Unused)
        return heading;
    // "Answer 1 - max 75 characters" has a remark, and "Answer / Ответ" a translation.
    constexpr int remarkDoubt = 10;
    std::size_t remark = cell.size();
    for (const char *sign : {"(", "（", "[", " - ", " – ", " — ", " / "})
        remark = std::min(remark, cell.find(sign));
    std::string ascii(cell);
    std::erase_if(ascii, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
    for (const std::string_view part : {cell.substr(0, remark), std::string_view(ascii)}) {
        heading = part == cell ? Heading() : headingOf(part, remarkDoubt);
        if (heading.column != PackColumn::Unused && !heading.isOnlyLabel)
            return heading;
    }
    return {};
}

bool isQuestionHeading(std::string_view cell)
{
    if (cell.size() > longestHeading)
        return false;
    const std::string lower = lowerCased(cell);
    const auto has = [&](const char *part) { return lower.find(part) != std::string::npos; };
    return (has("question") || has("pregunta") || has("enunciado") || has("سؤال") || has("سوال"))
        && headingIn(cell).column == PackColumn::Question;
}

std::vector<ChoiceLabel> labelsIn(std::string_view key)
{
    // A column of numbers that has a gap comes out of some programs as 1.0, 2.0 and so on.
    if (key.ends_with(".0"))
        key.remove_suffix(2);
    const auto has = [&](const char *sign) { return key.find(sign) != std::string_view::npos; };
    const bool isQuantity = key.starts_with('-') || key.starts_with('.')
        || key.find_first_of("$%+*^=<>~!'\"") != std::string_view::npos
        || std::ranges::any_of(std::array{"°", "€", "£", "²", "³", "½", "−", "√", "٪"}, has);
    if (isQuantity || key.size() > longestHeading)
        return {};
    const std::optional<Phrase> phrase = phraseIn(key);
    const bool namesChoices = phrase && phrase->hasOnly(Answer | Choice | Number | And)
        && (phrase->has(Answer | Choice) || (phrase->senses & ~unsigned{And}) == 0);
    return namesChoices ? phrase->labels : std::vector<ChoiceLabel>();
}

std::optional<trivia::Difficulty> difficultyIn(std::string_view cell)
{
    using enum trivia::Difficulty;
    if (const auto difficulty = trivia::difficultyWithKey(cell))
        return difficulty;
    const std::vector<std::string> words = plainWordsOf(cell);
    for (const auto &[difficulty, names] :
         {std::pair<trivia::Difficulty, std::string_view>{Easy, " easy facil baja bajo سهل سهله "},
          {Medium,
           " medium moderate intermediate normal media medio intermedia intermedio moderada "
           "moderado متوسط متوسطه "},
          {Hard, " hard difficult dificil alta alto صعب صعبه "}}) {
        if (words.size() == 1 && names.find(' ' + words.front() + ' ') != std::string_view::npos)
            return difficulty;
    }
    return std::nullopt;
}

std::string caseFolded(std::string_view text)
{
    // The capitals of Latin-1 are 32 below their small letters too.
    std::string folded = lowerCased(text);
    for (std::size_t at = 1; at < folded.size(); ++at) {
        if (folded[at - 1] == '\xC3' && static_cast<unsigned char>(folded[at]) < 0x9F)
            folded[at] = static_cast<char>(folded[at] + 0x20);
    }
    return folded;
}

} // namespace gameverse::formats
