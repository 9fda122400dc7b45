#include "services/access/SpeechStyle.h"

#include "services/text/Formats.h"

#include <QRegularExpression>

namespace gameverse {
namespace {

/// These words are the same in every language.
QString natoWordFor(QChar letter)
{
    static const QStringList words =
        QStringLiteral("alfa bravo charlie delta echo foxtrot golf hotel india juliett kilo lima "
                       "mike november oscar papa quebec romeo sierra tango uniform victor whiskey "
                       "x-ray yankee zulu")
            .split(u' ');
    return words.value(letter.unicode() - u'a', letter);
}

QString withNatoColumns(const QString &text)
{
    static const QRegularExpression column(R"(\b[a-t](?=\d{1,2}\b))");
    QString spoken;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &found : column.globalMatch(text)) {
        spoken += text.mid(copied, found.capturedStart() - copied);
        spoken += natoWordFor(text[found.capturedStart()]) + u' ';
        copied = found.capturedEnd();
    }
    return spoken + text.mid(copied);
}

} // namespace

QString SpeechStyle::spelled(const QString &letters) const
{
    QStringList names;
    for (const QChar letter : letters)
        names << (natoColumns ? natoWordFor(letter.toLower()) : letter.toUpper());
    return Formats::list(names);
}

QString SpeechStyle::pronounced(const QString &text) const
{
    static const QRegularExpression slide(R"(\b([a-t]\d{1,2})-([a-t]\d{1,2})\b)");
    static const QRegularExpression token(R"(\b([a-t]\d{1,2})=(\w)\b)");
    static const QRegularExpression chance(R"(@([a-t]\d{1,2})\b)");
    QString spoken = text;
    //: A piece moves from one cell to another.
    spoken.replace(slide, tr("%1 to %2").arg(R"(\1)", R"(\2)"));
    //: A letter or number is written in a cell.
    spoken.replace(token, tr("%1 on %2").arg(R"(\2)", R"(\1)"));
    spoken.replace(chance, tr("chance on %1").arg(R"(\1)"));
    return natoColumns ? withNatoColumns(spoken) : spoken;
}

QString spokenTogether(const QStringList &parts)
{
    static const QRegularExpression pause(R"([.!?:,\x{061F}\x{060C}\x{2026}]$)");
    QString whole;
    for (const QString &part : parts) {
        if (!whole.isEmpty() && !part.isEmpty())
            whole += whole.contains(pause) ? QStringLiteral(" ") : QStringLiteral(". ");
        whole += part;
    }
    return whole;
}

} // namespace gameverse
