#include "services/text/ScriptTranslator.h"

#include <QRegularExpression>

namespace gameverse {
namespace {

constexpr QChar rightToLeftMark(0x200F);
constexpr QChar firstStrongIsolate(0x2068);
constexpr QChar popIsolate(0x2069);

bool isRightToLeftLetter(QChar character)
{
    return character.direction() == QChar::DirAL || character.direction() == QChar::DirR;
}

} // namespace

QString ScriptTranslator::translate(const char *context, const char *source,
                                    const char *disambiguation, int count) const
{
    return fitted(QTranslator::translate(context, source, disambiguation, count));
}

QString ScriptTranslator::fitted(QString text) const
{
    if (text.isEmpty() || !m_isolatesPlaces)
        return text;
    for (QChar &character : text) {
        // Arabic is written with Western digits in the Maghreb.
        if (character.isDigit() && character.script() == QChar::Script_Arabic)
            character = QChar(m_zero.unicode() + character.digitValue());
    }
    static const QRegularExpression place("(%L?[1-9])");
    static const QRegularExpression latinLetter("(?<!%)[A-Za-z]");
    const bool runsRightToLeft = std::ranges::any_of(text, isRightToLeftLetter)
        || (text.contains(place) && !text.contains(latinLetter));
    const bool needsMark = runsRightToLeft && !isRightToLeftLetter(text.front());
    text.replace(place, firstStrongIsolate + QStringLiteral("\\1") + popIsolate);
    return needsMark ? rightToLeftMark + text : text;
}

QString withoutDirectionMarks(QString text)
{
    return text.remove(rightToLeftMark).remove(firstStrongIsolate).remove(popIsolate);
}

} // namespace gameverse
