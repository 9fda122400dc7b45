#include "shell/board/TypedWords.h"

#include "services/text/ScriptTranslator.h"
#include "services/text/Translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace gameverse {

QString plainWord(const QString &typed)
{
    QString plain;
    for (const QChar character : typed.normalized(QString::NormalizationForm_KD).toLower()) {
        if (character.isDigit())
            plain += QString::number(character.digitValue());
        else if (!character.isMark() && character.category() != QChar::Other_Format)
            plain += character;
    }
    return plain;
}

QStringList ownWordsOf(const Message &words)
{
    return withoutDirectionMarks(translated(words)).split(u' ');
}

QStringList englishWordsOf(const Message &words)
{
    return toQString(words.text()).split(u' ');
}

bool hasWord(const QStringList &words, const QString &typed)
{
    return std::ranges::count(words, plainWord(typed), plainWord) > 0;
}

bool isNearMiss(const QString &typed, const QString &word)
{
    QString one = plainWord(typed);
    QString other = plainWord(word);
    if (one.size() < 3 || other.size() < 3)
        return false;
    if (other.startsWith(one))
        return true;
    // What is left between their common ends is one letter, or two that have changed places.
    while (!one.isEmpty() && other.startsWith(one.front())) {
        one.remove(0, 1);
        other.remove(0, 1);
    }
    while (!one.isEmpty() && other.endsWith(one.back())) {
        one.chop(1);
        other.chop(1);
    }
    return std::max(one.size(), other.size()) == 1
        || (one.size() == 2 && other == QString(one.back()) + one.front());
}

std::string placeName(const QString &typed)
{
    //: What the keys of these letters type in the language's usual keyboard layout.
    const Message letters = phrase("Keys", "a b c d e f g h i j k l m n o p q r s t");
    const QStringList own = ownWordsOf(letters);
    const QStringList latin = englishWordsOf(letters);
    // Accents count here, as a letter with one may have a key of its own.
    const QString text = typed.normalized(QString::NormalizationForm_KC);
    static const QRegularExpression digit(R"(\p{Nd})");
    const QString letter = text.left(text.indexOf(digit));
    return plainWord(latin.value(own.indexOf(letter), letter) + text.sliced(letter.size()))
        .toStdString();
}

} // namespace gameverse
